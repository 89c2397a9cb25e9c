"""The microphone on screen: the talk key, the level meter and the words as they come."""

import gc
from collections import deque
from dataclasses import dataclass
from time import monotonic

from textual.message import Message
from textual.widgets import Static

from beetle_tui.errors import BeetleError
from beetle_tui.session.listener import Event, Failed, Fetching, Heard, Listener, Ready, Take
from beetle_tui.session.live import LiveSession
from beetle_tui.speech.hearing import VoiceStatus
from beetle_tui.ui.common import plain
from beetle_tui.ui.stage import gauge

# Terminals report no key release. A held key repeats sooner than this, and so counts as one press.
HELD = 0.7
BLOCKS = "▁▂▃▄▅▆▇█"
LIVE_WORDS = 200  # characters


def voice_words(status: VoiceStatus) -> str:
    if not status.turns:
        return "ready"
    return f"adapted on {status.turns} turn{'s' * (status.turns != 1)} ({status.seconds:.0f} s)"


class Talk(Static):
    DEFAULT_CSS = "Talk { display: none; height: auto; padding: 0 1; }"

    @dataclass
    class Reported(Message, bubble=False):
        event: Event

    @dataclass
    class Finished(Message):
        heard: Heard

    @dataclass
    class Changed(Message):
        """The status or the take has changed, perhaps through a fault that the student should be told of."""

        fault: BeetleError | None = None

    def __init__(self, session: LiveSession) -> None:
        super().__init__()
        self.session = session
        self.listener: Listener | None = None
        self.take: Take | None = None
        self.status = "starting"
        self.fault: BeetleError | None = None
        self._pressed = 0.0
        self._loaded = False
        self._levels: deque[float] = deque([0.0] * 6, maxlen=6)

    def on_mount(self) -> None:
        self._meter = self.set_interval(0.08, self._draw, pause=True)

    def start(self) -> Listener:
        self.listener = self.listener or Listener(self.session, lambda event: self.post_message(self.Reported(event)))
        return self.listener

    def press(self) -> None:
        before, self._pressed = self._pressed, monotonic()
        if self._pressed - before < HELD:
            return
        if self.take:
            self.take.stop()
        else:
            self._hold(self.start().listen())

    def cancel(self) -> None:
        if self.take:
            self.take.cancelled = True
            self._hold(None)

    def on_click(self) -> None:
        self.press()

    def _hold(self, take: Take | None) -> None:
        self.take, self.display = take, take is not None
        (self._meter.resume if take else self._meter.pause)()
        self._draw()
        self.post_message(self.Changed())

    def _draw(self) -> None:
        take = self.take
        if take is None:
            return
        self._levels.append(take.level)
        bars = "".join(BLOCKS[min(int(level * len(BLOCKS)), len(BLOCKS) - 1)] for level in self._levels)
        minutes, seconds = divmod(int(take.seconds), 60)
        if not take.chunks:
            lead = plain("○ opening the microphone…", "$text-muted")
        elif take.stopped:
            lead = plain("◌ one moment… ", "$text-muted")
        else:
            lead = plain("● ", "$error") + plain(f"listening {minutes}:{seconds:02} {bars} ", "$primary")
        words = take.partial if len(take.partial) <= LIVE_WORDS else f"…{take.partial[-LIVE_WORDS:]}"
        self.update(lead + plain(words, "$accent"))

    def on_talk_reported(self, message: Reported) -> None:
        told = None
        match message.event:
            case Fetching(share):
                self.status = f"fetching its model {gauge(share, 10)} {share:.0%}"
            case Ready(status):
                if not self._loaded:
                    self._loaded = True
                    gc.freeze()  # or each full collection walks the speech stack, and a reply waits for it
                self.status, self.fault = voice_words(status), None
            case Heard(take) as heard if take is self.take:
                self._hold(None)
                self.post_message(self.Finished(heard))
            case Failed(error, take):
                self.status, self.fault = "unavailable (F1 says why)", error
                told = error if self.take else None
                if take and take is self.take:
                    self._salvage(take)
                    self._hold(None)
        self.post_message(self.Changed(told))

    def _salvage(self, take: Take) -> None:
        if take.has_speech:
            self.post_message(self.Finished(Heard(take, {})))
