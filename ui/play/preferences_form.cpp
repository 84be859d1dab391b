#include "ui/play/preferences_form.h"

#include "core/queries/chat.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace hexlens {
namespace {

struct PreferenceField {
    ModulePreference preference;
    std::function<QString()> value;
};

PreferenceField addPreferenceField(FormDialog& dialog, const ModulePreference& preference,
                                   const QString& value)
{
    const QByteArray name = preference.name.toLatin1();
    const QString label = withoutMnemonics(withoutMarkup(preference.label));
    if (preference.kind == ModulePreference::Kind::Flag) {
        auto* box = dialog.add(name.constData(), {}, new QCheckBox(label));
        box->setChecked(value == "true"_L1);
        return {preference, [box] { return box->isChecked() ? u"true"_s : u"false"_s; }};
    }
    if (preference.kind == ModulePreference::Kind::Choice) {
        auto* list = dialog.add(name.constData(), label, new QComboBox);
        list->addItems(preference.choices);
        list->setCurrentText(value);
        return {preference, [list] { return list->currentText(); }};
    }
    auto* line = dialog.add(name.constData(), label, new QLineEdit(value));
    return {preference, [line] { return line->text(); }};
}

Result<QString> checkedValue(const PreferenceField& field)
{
    const QString value = field.value();
    bool isGood = true;
    if (field.preference.kind == ModulePreference::Kind::WholeNumber)
        std::ignore = value.toInt(&isGood);
    else if (field.preference.kind == ModulePreference::Kind::Number)
        std::ignore = value.toDouble(&isGood);
    else
        return value;
    if (!isGood)
        return fail(Tr::tr("\"%1\" is not a number that \"%2\" can take.")
                        .arg(value, withoutMarkup(field.preference.label)));
    return value.trimmed();
}

} // namespace

void askForModulePreferences(const Workspace& workspace)
{
    Document* document = workspace.document;
    const Module::Pointer module = document->game()->module;
    auto* dialog =
        new FormDialog(Tr::tr("Preferences for %1").arg(module->name()), Tr::tr("OK"), workspace.window);
    dialog->explain(Tr::tr("These hold for all your games of this module. Your opponent does not get them."));
    QList<PreferenceField> fields;
    for (const ModulePreference& preference : ModulePreference::allOf(module->root()))
        fields.append(addPreferenceField(
            *dialog, preference,
            document->viewpoint().preferences.value(preference.name, preference.initialValue)));
    for (QLabel* label : dialog->findChildren<QLabel*>())
        label->setTextFormat(Qt::PlainText);
    dialog->ask([document, module, fields]() -> Result<void> {
        ModulePreferences chosen;
        for (const PreferenceField& field : fields) {
            const Result<QString> value = checkedValue(field);
            TRY(value);
            chosen.insert(field.preference.name, *value);
        }
        storePreferences(module->name(), chosen);
        document->setPreferences(chosen);
        return {};
    });
}

} // namespace hexlens
