#include "core/module/scenario_options.h"

#include "core/codec/sequence.h"

namespace hexlens {
namespace {

ModulePreference::Kind kindOfOption(const Element& element)
{
    using enum ModulePreference::Kind;
    if (element.is("BooleanScenarioProperty"))
        return Flag;
    if (element.is("NumberScenarioProperty"))
        return WholeNumber;
    return element.is("ListScenarioProperty") ? Choice : Text;
}

} // namespace

QList<ScenarioOption> ScenarioOption::allOf(const Element& root)
{
    QList<ScenarioOption> options;
    for (const Element* tab : root.descendants("ScenarioPropertiesOptionTab")) {
        for (const Element* option : tab->members()) {
            const QString name = option->value("name");
            const QString label = option->value("description");
            options.append({{name, label.isEmpty() ? name : label, tab->value("name"), kindOfOption(*option),
                             option->value("initialValue"), splitList(option->value("options"))},
                            option->value("hotkey"),
                            tab->value("report")});
        }
    }
    return options;
}

} // namespace hexlens
