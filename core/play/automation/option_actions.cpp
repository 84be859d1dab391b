#include "core/module/scenario_options.h"
#include "core/play/automation/actions.h"
#include "core/play/automation/buttons.h"

namespace hexlens {

Result<QString> perform(Automation& play, const action::SetOption& action)
{
    const QList<ScenarioOption> options = ScenarioOption::allOf(play.module().root());
    const auto option =
        std::ranges::find(options, action.name, [](const ScenarioOption& each) { return each.field.name; });
    const std::optional<PropertyIndex> property = play.module().properties().ofModule(action.name);
    if (option == options.end() || !property)
        return fail(Tr::tr("The module has no scenario option \"%1\".").arg(action.name));

    // The module may work it out on the true state, where it could ask about any secret.
    const bool isFormula = action.value.trimmed().startsWith(u'{') || action.value.count(u'$') > 1;
    if (isFormula && !option->field.choices.contains(action.value))
        return fail(Tr::tr("A scenario option cannot be a formula."));

    if (const QString old = play.global(*property); old != action.value) {
        const auto asText = [&](const QString& value) {
            return play.module().options().chatIsHtml ? value.toHtmlEscaped() : value;
        };
        play.setGlobal(*property, action.value);
        play.report(play.wording({}, option->reportFormat,
                                 {{u"propertyName"_s, action.name},
                                  {u"propertyPrompt"_s, option->field.label},
                                  {u"tabName"_s, option->field.tab},
                                  {u"oldValue"_s, asText(old)},
                                  {u"newValue"_s, asText(action.value)}}));
        fireHotkey(play, Key::parse(option->hotkey));
    }
    return Tr::tr("Set %1").arg(action.name);
}

} // namespace hexlens
