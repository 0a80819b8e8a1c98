"""Sound, brightness, pace and sleep."""

from ..settings import SOUND, STEPS
from .rows import Row, Rows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App


class Options(Rows):
    def __init__(self, app: "App", _: None) -> None:
        super().__init__(app, app.art.index.title_settings)

    def list_rows(self) -> "list[Row]":
        art = self.art
        values = self.app.settings.values
        rows = [Row(art.row_done, self.leave)]
        for setting in range(len(STEPS)):
            if setting != SOUND or self.app.port.config["wiring"]["piezo"] is not None:
                value = art.setting_values[setting] + values[setting] % len(STEPS[setting])
                rows.append(Row(art.row_sound + setting, self._change, setting, value))
        return rows

    def _change(self, setting: int) -> None:
        settings = self.app.settings
        settings.set(setting, (settings.values[setting] + 1) % len(STEPS[setting]))


SCREEN = Options
