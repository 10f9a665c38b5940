"""The scripts of a game: roll a ball, and push all crates off the ground."""

import irrpy as irr
from irrpy import game, io, physics, scene


class Roller(game.Script):
    """A and D push its body, and Space makes it jump."""

    push = io.Attribute(25.0, minimum=0.0, doc="In newtons.")
    jump = io.Attribute(7.0, minimum=0.0, doc="In metres a second.")

    def OnAwake(self):
        """Called once, as play begins."""
        self.body = self.getSceneNode().getComponent(physics.RigidBody2D)
        self.touches = 0

    def OnUpdate(self, seconds):
        """Called in each frame."""
        way = self.isKeyDown(irr.KEY_KEY_D) - self.isKeyDown(irr.KEY_KEY_A)
        self.body.applyForce((way * self.push, 0))
        if self.touches and self.wasKeyPressed(irr.KEY_SPACE):
            self.body.velocity = self.body.velocity.X, self.jump

    def OnContactBegin(self, contact):
        """Called when the ball meets something."""
        self.touches += 1

    def OnContactEnd(self, contact):
        """Called when it leaves that."""
        self.touches -= 1


class Pit(game.Script):
    """Counts the crates that fall in, and sends the ball back."""

    label = io.Attribute(None, type=scene.ITextSceneNode | None, doc="Shows the score.")

    def OnAwake(self):
        """Called once, as play begins."""
        self.score = 0

    def OnContactBegin(self, contact):
        """Called when something falls in."""
        if contact.other.getComponent(Roller):
            contact.other.setPosition((-4, 2, 0))
            contact.other.getComponent(physics.RigidBody2D).velocity = 0, 0
        else:
            contact.other.remove()
            self.score += 1
            self.label.setText(f"{self.score} down")
