format: irrpy scene
version: 1
scene:
  ambientLight: "#00000000"
  activeCamera: 20f2-8b31-e403-62aa
nodes:
  - uuid: 20f2-8b31-e403-62aa
    class: camera2D
    name: "2D camera"
    minimumWidth: 16.0
  - uuid: 188d-e9a1-7438-1fb0
    class: sprite
    name: Ground
    position: [0.0, -3.0, 0.0]
    color: "#68924e"
    size: [12.0, 1.0]
    components:
      - class: BoxCollider2D
        size: [12.0, 1.0]
  - uuid: 8b23-ad2a-a1f9-0db9
    class: sprite
    name: crate
    position: [2.0, -2.0, 0.0]
    texture: {$file: crate.png}
    components:
      - class: RigidBody2D
      - class: BoxCollider2D
  - uuid: 114e-d6cf-af92-58c4
    class: sprite
    name: crate 2
    position: [3.0, -2.0, 0.0]
    texture: {$file: crate.png}
    components:
      - class: RigidBody2D
      - class: BoxCollider2D
  - uuid: 6ee2-879e-83b7-5d12
    class: sprite
    name: crate 3
    position: [2.5, -1.0, 0.0]
    texture: {$file: crate.png}
    components:
      - class: RigidBody2D
      - class: BoxCollider2D
  - uuid: e1cd-d9a9-e81b-3e9d
    class: circle
    name: Ball
    position: [-4.0, -2.0, 0.0]
    color: "#f2545b"
    components:
      - class: RigidBody2D
      - class: CircleCollider2D
      - class: Roller
        push: 25.0
        jump: 7.0
  - uuid: d0f6-8d2c-0355-edcb
    class: text
    name: Score
    position: [0.0, 3.0, 0.0]
    font: {size: 20}
    text: "Push the crates off: A, D and Space"
    textColor: "#ffffff"
  - uuid: f86a-3606-2275-f427
    class: empty
    name: Pit
    position: [0.0, -8.0, 0.0]
    components:
      - class: BoxCollider2D
        sensor: true
        size: [200.0, 2.0]
      - class: Pit
        label: d0f6-8d2c-0355-edcb
