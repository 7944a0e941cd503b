# The manual's legend. Each entry is a small level, the commands that bring it to the position
# shown, the nodes to zoom in on, and the rule that it stands for.
The caravan:
  - name: Leader, start and exit
    text: The leader carries the pennant. A compass rose is a start, and a gateway an exit.
    rule: caravan.figures
    map: "S -- . -- E"
    show: a1 b1 c1
    play: b1
  - name: Members
    text: A member carries a pack. Figures may share a node, and an exit may be kept for one of them.
    rule: caravan.exit
    map: "S -- . -- E"
    show: a1 b1 c1
    more: {caravan: [{id: leader, start: a1}, {id: cook, start: a1, exit: c1}]}
  - name: Coin, bell stone and relic
    text: Items lie on their node until a figure arrives there.
    rule: caravan.items
    map: "S -- o -- * -- R -- E"
    show: b1 c1 d1
Nodes and edges:
  - name: Hiding spot
    text: Palms and bushes. Nobody who stands here is seen.
    rule: sight.hidden
    map: "S -- H -- H -- E"
    show: b1 c1
    play: b1
  - name: Blocker
    text: A wall on a square slab. It stops sight, and can be walked on.
    rule: sight.blocker
    map: "S -- . -- # -- E"
    show: b1 c1
  - name: Toll
    text: A gold rim, and a tag with the price of entering.
    rule: board.toll
    map: "S -- . -- $2 -- E"
    show: b1 c1
  - name: One-way edge
    text: The arrows point the only way that it can be walked.
    rule: board.one_way
    map: "S -- . -> . -- E"
    show: b1 c1
  - name: Door and key
    text: A door and its key share a name and a colour. A shut door shows its keyhole.
    rule: board.door
    map: "S -- k[blue] -[blue]- . -- E"
    show: b1 c1
  - name: Open door
    text: Once the key is collected the door stands open for good.
    rule: board.door
    map: "S -- k[blue] -[blue]- . -- E"
    show: b1 c1
    play: b1
Enemies:
  - name: Sentry and its front
    text: A helmet and a shield. The pointer shows its facing, and the faced node is striped.
    rule: display.facing
    map: "S -- s>1 -- . -- E"
    show: b1 c1
  - name: Chain
    text: A beam covers all that an enemy sees. Past the faced node, the chain is lighter and dotted.
    rule: display.chain
    map: "S -- s> -- . -- . -- E"
    show: b1 c1 d1
  - name: Rotating sentry
    text: A fez and a spyglass. The gap in its ring, with the hollow pointer, is its next heading.
    rule: display.ring
    map: "S -- . -- r><1 -- . -- E"
    show: b1 c1 d1
  - name: Patrol
    text: A lantern, and a dotted route with arrows.
    rule: enemies.patrol
    map: "S -- p>1 -- . -- E"
    show: b1 c1
  - name: Chaser
    text: A hound, which waits on its post until it sees a figure.
    rule: enemies.chaser
    map: "S -- c>1 -- . -- E"
    show: b1 c1
  - name: On alert
    text: An exclamation mark with its timer, and a riveted frame. It is untouchable.
    rule: display.alert
    map: "S -- . -- c< -- E"
    show: a1 b1 c1
    play: wait
  - name: Distracted
    text: A question mark with its timer. The bell rings where the stone landed.
    rule: distraction.hearing
    map: "S -- . -- s<1 -- E"
    show: b1 c1
    more: {inventory: {stones: 1}}
    play: throw@b1
  - name: Returning
    text: A house marks an enemy that is on its way back to its post.
    rule: enemies.returning
    map: "S -- . -- . -- s<0 -- . -- E"
    show: c1 d1
    more: {inventory: {stones: 1}, rules: {distraction_turns: 1}}
    play: throw@b1 wait
  - name: Stacked enemies
    text: Several on one node are counted, and cannot be taken down.
    rule: takedown.stacked
    map: "S -- s>1c>1 -- . -- E"
    show: b1 c1
What happens:
  - name: The hand
    text: In a preview, a hand marks the enemy that would be taken down.
    rule: display.preview
    map: "S -- s> -- E"
    show: a1 b1
    preview: b1
  - name: A capture foretold
    text: In a preview, a capture is written out.
    rule: display.preview
    map: "S -- . -- s<1 -- E"
    show: a1 b1 c1
    preview: b1
  - name: The tray
    text: Downed enemies sit in the tray, which counts them.
    rule: display.tray
    map: "S -- s> -- c> -- E"
    play: b1 c1
