format: irrpy scene
version: 1
scene:
  ambientLight: [0.25, 0.5, 0.75, 1.0]
  activeCamera: 216c-382d-add7-1b3b
  root:
    components:
      - class: Settings2D
        gravity: [0.0, -5.0]
nodes:
  - uuid: e6c0-8b70-a55d-a90d
    class: empty
    name: group
    id: 7
    position: [1.0, 2.0, 3.0]
    rotation: [10.0, 20.0, 30.0]
    scale: [2.0, 2.0, 2.0]
    isDebugObject: true
    components:
      - class: Luggage
        label: "no"
        count: 0
        weight: null
        mood: CALM
        planes: ECP_ALL
        tint: "#00000000"
        glow: "#000000"
        room: [[-1.0, -1.0, -1.0], [1.0, 1.0, 1.0]]
        pose: [1.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 1.0]
        lining: {}
        sticker: null
        shape: null
        .parent: root
        twin: {$node: 4320-22fb-7cdc-f81a, $component: 1}
        route: [[ed38-2703-7ab5-b5a2, [1.0, 2.0]]]
        notes: {a: ["1e-3", null]}
  - uuid: 8e8b-b3ea-d59c-be00
    class: cube
    parent: e6c0-8b70-a55d-a90d
    name: cube
    triangleSelector: {$selector: 1}
    materials:
      - MaterialType: EMT_TRANSPARENT_ADD_COLOR
        DiffuseColor: "#ff400080"
        ColorMask: ECP_RED|ECP_BLUE
        Lighting: false
        TextureLayer:
          - Texture: {$file: dots.png}
            TextureWrapU: ETC_MIRROR
            TextureMatrix: [2.0, 0.0, 0.0, 0.0, 0.0, 3.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 1.0]
          - {Texture: {$texture: 1}}
    size: 2.0
    animators:
      - class: rotation
        rotationSpeed: [0.0, 1.0, 0.0]
  - uuid: ed38-2703-7ab5-b5a2
    class: sphere
    parent: e6c0-8b70-a55d-a90d
    name: sphere
    visible: false
    automaticCulling: EAC_OFF
    radius: 3.0
    polyCount: 8
    animators: [{$node: 8e8b-b3ea-d59c-be00, $animator: 0}]
  - uuid: d2d2-3f67-db9d-d8af
    class: mesh
    name: mesh
    triangleSelector: {$selector: 2}
    mesh: {$mesh: 1}
    readOnlyMaterials: true
  - uuid: 8be0-6709-f66d-e500
    class: light
    name: light
    lightType: ELT_SPOT
    diffuseColor: [1.0, 0.5, 0.0, 1.0]
    specularColor: [1.0, 0.65, 0.30000000000000004, 1.0]
    radius: 40.0
    attenuation: [0.0, 0.025, 0.0]
    animators:
      - class: flyCircle
        center: [0.0, 5.0, 0.0]
        radius: 20.0
        speed: 0.002
  - uuid: 216c-382d-add7-1b3b
    class: camera
    name: camera
    position: [0.0, 5.0, -20.0]
    target: [0.0, 1.0, 0.0]
    fov: 1.0
    farValue: 500.0
    aspectRatio: 2.0
  - uuid: 4e79-a6a0-caa5-7839
    class: camera
    name: fps
    bindTargetAndRotation: true
    animators:
      - class: cameraFPS
        rotateSpeed: 50.0
        moveSpeed: 0.25
      - class: collisionResponse
        world: {$selector: 5}
        ellipsoidRadius: [5.0, 9.0, 5.0]
  - uuid: 04e9-bf42-11f6-7a41
    class: camera
    name: maya
    animators:
      - class: cameraMaya
        distance: 30.0
  - uuid: 0fba-4ec3-641a-a8b3
    class: camera2D
    name: camera2D
    height: 24.0
  - uuid: b970-05c3-639b-3c8f
    class: sprite
    name: sprite
    color: "#00ff00"
    texture: {$file: dots.png}
    size: [3.0, 2.0]
    region: [0, 0, 1, 2]
    tiling: [2.0, 1.0]
    animators:
      - class: texture
        textures: [{$file: dots.png}, {$texture: 1}]
        timePerFrame: 250
        loop: false
  - uuid: 13c2-9e22-585d-409d
    class: circle
    name: circle
    radius: 1.5
    animators:
      - class: flyStraight
        endPoint: [10.0, 0.0, 0.0]
        timeForWay: 2000
        loop: true
        pingpong: true
  - uuid: dd58-6350-f734-10d5
    class: ring
    name: ring
    radius: 2.0
    thickness: 0.25
    animators:
      - class: followSpline
        points: [[0.0, 0.0, 0.0], [0.0, 8.0, 0.0], [8.0, 8.0, 0.0]]
        speed: 2.0
      - class: deletion
        timeMs: 9000
  - uuid: 4320-22fb-7cdc-f81a
    class: empty
    name: body
    components:
      - class: RigidBody2D
        type: KINEMATIC
        fixedRotation: true
      - class: BoxCollider2D
        friction: 0.25
        size: [2.0, 3.0]
      - class: CircleCollider2D
        sensor: true
        radius: 2.0
      - class: PolygonCollider2D
        points: [[0.0, 0.0], [2.0, 0.0], [0.0, 2.0]]
      - class: SegmentCollider2D
        layers: 6
        a: [0.0, 0.0]
        b: [4.0, 0.0]
      - class: PinJoint2D
        connected: e6c0-8b70-a55d-a90d
      - class: SpringJoint2D
        connected: 8e8b-b3ea-d59c-be00
        stiffness: 9.0
      - class: MotorJoint2D
        speed: 45.0
  - uuid: 2819-9beb-bf88-7d42
    class: quake3Level
    name: level
    triangleSelector: {$selector: 5}
    level: {$entry: maps/demo.bsp}
    lightmapOnly: true
    subModels: [320b-3907-22c9-db80]
  - uuid: 320b-3907-22c9-db80
    class: quake3Model
    parent: 2819-9beb-bf88-7d42
    position: [0.0, 30.0, 0.0]
    level: {$entry: maps/demo.bsp}
    model: 2
  - uuid: 5f6d-33e7-97f8-59aa
    class: octTree
    name: octree
    triangleSelector: {$selector: 6}
    mesh: {$entry: maps/demo.bsp, frame: 0}
  - uuid: b9f7-2183-6a9b-d004
    class: quake3Shader
    name: shader
    level: {$entry: maps/demo.bsp}
    shader: textures/demo/gold
    meshBuffer: {$entry: maps/demo.bsp, frame: 1, buffer: 0}
selectors:
  1:
    class: box
    node: 8e8b-b3ea-d59c-be00
  2:
    class: triangles
    node: d2d2-3f67-db9d-d8af
    count: 1
    corners: "eJxjYEAHDQ4QeoEDTAQAFeQBoQ=="
  3:
    class: level
    node: 2819-9beb-bf88-7d42
    mesh: {$entry: maps/demo.bsp}
    model: 0
  4:
    class: level
    node: 320b-3907-22c9-db80
    mesh: {$entry: maps/demo.bsp}
    model: 2
  5:
    class: meta
    selectors: [{$selector: 3}, {$selector: 4}]
  6:
    class: mesh
    node: 5f6d-33e7-97f8-59aa
    mesh: {$entry: maps/demo.bsp, frame: 0}
meshes:
  1:
    buffers:
      - material: {}
        vertexType: EVT_STANDARD
        vertexCount: 3
        indexCount: 3
        vertices: "eJxjYMAO/gMBqkiDA341CzDk0dUAAHscDZU="
        indices: "eJxjYGBgYARiJiAGAAAcAAQ="
textures:
  1:
    name: drawn
    size: [2, 2]
    pixels: "eJzrmLlq95m77/4zCCoZu4SmlQMATzgH+Q=="
