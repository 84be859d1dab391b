#include "core/module/module_preferences.h"

#include "core/base/settings.h"
#include "core/codec/sequence.h"

namespace hexlens {
namespace {

constexpr auto preferencesKey = "modules/preferences"_L1;

ModulePreference::Kind kindOfPreference(const Element& element)
{
    using enum ModulePreference::Kind;
    for (const auto& [name, kind] : {std::pair("BooleanPreference", Flag),
                                     {"IntegerPreference", WholeNumber},
                                     {"DoublePreference", Number},
                                     {"EnumPreference", Choice}}) {
        if (element.is(name))
            return kind;
    }
    return Text;
}

OpenOption optionIn(const Element& root, const char* attribute, QLatin1StringView name, bool usual)
{
    const Element* options = root.member("GlobalOptions");
    const QString rule = options ? options->value(attribute) : QString();
    if (rule.startsWith("Use"_L1)) // "Use Preferences Setting"
        return {name, std::nullopt};
    return {name, rule.isEmpty() ? usual : rule == "Always"_L1};
}

} // namespace

QList<ModulePreference> ModulePreference::allOf(const Element& root)
{
    QList<ModulePreference> all;
    for (const Element* element : root.descendants()) {
        // One with an empty tab is the module's own variable, which no user is asked for.
        if (element->kind().endsWith("Preference"_L1) && !element->value("tab", u"any"_s).isEmpty())
            all.append({element->value("name"), element->value("desc", element->value("name")),
                        element->value("tab", root.value("name")), kindOfPreference(*element),
                        element->value("default"), splitList(element->value("list"))});
    }
    const auto addIfOpen = [&](const OpenOption& option, const QString& label) {
        if (!option.fixed)
            all.append({option.name, label, Tr::tr("General"), Kind::Flag, u"false"_s});
    };
    addIfOpen(OpenOption::moveReports(root), Tr::tr("Report my moves in the chat"));
    addIfOpen(OpenOption::sendingMarks(root),
              Tr::tr("Mark a piece as moved when a command sends it somewhere"));
    return all;
}

OpenOption OpenOption::moveReports(const Element& root)
{
    return optionIn(root, "autoReport", "vassal:autoReport"_L1, true);
}

OpenOption OpenOption::sendingMarks(const Element& root)
{
    return optionIn(root, "sendToLocationMoveTrails", "vassal:sendToLocationMoveTrails"_L1, false);
}

bool OpenOption::isOnFor(const Viewer& player) const
{
    return fixed.value_or(player.preferences.value(name) == "true"_L1);
}

ModulePreferences storedPreferences(const QString& module)
{
    const QVariantMap stored = Settings().value(preferencesKey).toMap().value(module).toMap();
    ModulePreferences preferences;
    for (const auto& [name, value] : stored.asKeyValueRange())
        preferences.insert(name, value.toString());
    return preferences;
}

void storePreferences(const QString& module, const ModulePreferences& changed)
{
    if (changed.isEmpty())
        return;
    Settings settings;
    QVariantMap modules = settings.value(preferencesKey).toMap();
    QVariantMap own = modules.value(module).toMap();
    for (const auto& [name, value] : changed.asKeyValueRange())
        own.insert(name, value);
    modules.insert(module, own);
    settings.setValue(preferencesKey, modules);
}

} // namespace hexlens
