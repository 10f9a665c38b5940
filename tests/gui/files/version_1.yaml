format: irrpy gui
version: 1
skin:
  type: EGST_COMPACT
  colors:
    EGDC_BUTTON_TEXT: "#00005a"
  sizes:
    EGDS_SCROLLBAR_SIZE: 15
  texts:
    EGDT_MSG_BOX_OK: "no"
  fonts:
    EGDF_MENU: {size: 13}
elements:
  - class: menu
    items:
      - [0, File, 1, true, false, false, 1]
      - [1, Open, 2, true, true, false, null]
      - [1, null, -1, true, false, false, null]
  - class: toolBar
    children:
      - class: toolBarButton
        id: 3
        text: Go
        toolTipText: Start
      - class: toolBarSeparator
      - class: toolBarButton
        id: 4
        pushButton: true
        image: {$file: red.png}
  - class: row
    drawBackground: true
    splitters: true
    children:
      - class: scrollArea
        children:
          - class: grid
            id: 5
            columnStretches: [0.0, 1.0]
            children:
              - class: staticText
                text: "Größe: 1e3\nyes"
                gridSpan: [2, 1]
                overrideFont: {size: 18}
                drawBorder: true
                wordWrap: true
                horizontalTextAlignment: EGUIA_CENTER
                verticalTextAlignment: EGUIA_LOWERRIGHT
                overrideColor: "#c80000"
                overrideColorEnabled: true
                drawBackground: true
              - class: checkBox
                id: 6
                text: "null"
                checked: true
              - class: editBox
                id: 7
                text: secret
                overrideColor: "#00ff00"
                overrideColorEnabled: false
                max: 9
                passwordChar: "*"
              - class: spinBox
                id: 8
                text: "7.5"
                decimalPlaces: 1
                min: -5.0
                max: 50.0
              - class: comboBox
                id: 9
                items: [[a, "7"], [b, "8"]]
                selected: 1
              - class: spacer
              - class: scrollBar
                id: 10
                pos: 70
          - class: listBox
            id: 11
            drawBackground: true
            spriteBank: {$spriteBank: 1}
            items: [[one, 0, [null, null, null, null]], [two, -1, [null, null, null, null]]]
            selected: 1
      - class: column
        stretch: 2.0
        spacing: 3
        children:
          - class: tabControl
            id: 12
            stretch: 1.0
            drawBackground: true
            children:
              - class: tab
                text: Table
                visible: false
                children:
                  - class: table
                    id: 13
                    rectangle: [5, 5, 200, 90]
                    drawBackground: true
                    columns: [[Name, 0, EGCO_NONE]]
                    rows: [[x]]
              - class: tab
                text: Tree
                visible: true
                children:
                  - class: column
                    children:
                      - class: treeview
                        id: 14
                        drawBackground: true
                        imageList: {$imageList: 1}
                        nodes: [[1, node, "", 1, -1, false, false, "null"], [2, leaf, "", -1, -1, false, false, "null"]]
          - class: meshViewer
            id: 15
            rectangle: [0, 0, 0, 60]
            mesh: {$mesh: 1}
  - class: image
    rectangle: [600, 440, 616, 456]
    image: {$file: red.png}
  - class: inOutFader
    rectangle: [0, 470, 10, 480]
  - class: element
    name: plain
  - class: window
    id: 16
    text: Tools
    rectangle: [300, 250, 500, 380]
    resizable: true
    children:
      - class: button
        id: 17
        text: Push
        toolTipText: A tip
        rectangle: [100, 90, 190, 120]
        alignment: [EGUIA_LOWERRIGHT, EGUIA_LOWERRIGHT, EGUIA_LOWERRIGHT, EGUIA_LOWERRIGHT]
        parentSize: [200, 130]
        minSize: [20, 20]
        tabStop: false
        tabOrder: 3
        spriteBank: {$spriteBank: 1}
        sprites: [[EGBS_BUTTON_DOWN, 0, "#ffffff", false]]
        pushButton: true
        pressed: true
        image: {$file: red.png}
        imageRect: [0, 0, 8, 8]
      - class: column
        position: [0, 30]
  - class: contextMenu
    id: 18
    visible: false
    rectangle: [0, 0, 100, 33]
    items: [[0, Cut, -1, true, false, false, null]]
    closeHandling: ECMC_HIDE
  - class: modalScreen
    children:
      - class: window
        text: Modal
        visible: false
        rectangle: [0, 0, 90, 90]
spriteBanks:
  1:
    name: icons
    textures: [{$file: red.png}]
    positions: [[0, 0, 16, 16]]
    sprites: [[0, [[0, 0]]]]
imageLists:
  1:
    texture: {$file: red.png}
    imageSize: [8, 8]
    useAlphaChannel: false
meshes:
  1:
    buffers:
      - material: {}
        vertexType: EVT_STANDARD
        vertexCount: 12
        indexCount: 36
        vertices: |-
          eJyNjwEOgDAIA/kZPG1P8SfwM3XoKtVlsUkTEi60iGwhcPPh/ZSkmt57K4wy05X7wSgzfQYThXFmMsse445OsqIwzgx1ttJZ
          X32i3HG+gz6L3z/MJAt9Fr//+evqfAAF+4Uh
        indices: "eJw1jccNADAIxC697b9vOMVBsuwPIEkpyHpjF3BX2m7g7rQ9oHNrYM8MFjsT/187OPRh7wIlnACf"
