#include "core/module/key_command.h"

#include "core/codec/sequence.h"

namespace hexlens {

KeyCommand KeyCommand::read(const Element& element, std::optional<MapIndex> map)
{
    // Old modules have a property and its value in place of a filter.
    const QString filter = element.has("propValue")
                               ? element.value("property") + u'=' + element.value("propValue")
                               : element.value("filter");
    return {.key = element.value("hotkey"),
            .filter = filter,
            .target = element.value("target"),
            .deckCount = element.value("deckCount", u"-1"_s),
            .map = map,
            .staysOnMap = !element.kind().endsWith("GlobalKeyCommand"_L1) && element.flag("singleMap", true),
            .parameters = splitList(element.value("parameters")),
            .suppressesReports = element.flag("reportSingle"),
            .suppressesSounds = element.flag("suppressSounds"),
            .reportFormat = element.value("reportFormat")};
}

StartupCommand StartupCommand::read(const Element& element, std::optional<MapIndex> map)
{
    StartupCommand startup{When::EachLaunch, KeyCommand::read(element, map), std::nullopt};
    if (const QString when = element.value("whenToApply"); when == "startOfGameOnly"_L1)
        startup.when = When::OncePerGame;
    else if (when == "firstLaunchOfSession"_L1)
        startup.when = When::FirstLaunch;
    else if (when == "sideChange"_L1)
        startup.when = When::SideChange;
    if (element.value("hotkeyOrKeyCommand") == "sendHotkey"_L1)
        startup.hotkey = element.value("globalHotkey");
    return startup;
}

} // namespace hexlens
