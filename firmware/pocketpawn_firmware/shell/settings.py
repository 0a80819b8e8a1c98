"""Sound, brightness, pace and sleep."""

from ..engine.rows import Row, Rows
from ..engine.settings import SOUND, STEPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App


class SettingsScreen(Rows):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.title = self.art.title_settings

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


SCREEN = SettingsScreen
