#include "ui/play/preferences_form.h"

#include "core/queries/chat.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QScrollArea>
#include <QTabWidget>
#include <QTextDocumentFragment>

namespace hexlens {
namespace {

struct PreferenceField {
    ModulePreference preference;
    std::function<QString()> value;
};

QString labelOf(const ModulePreference& preference)
{
    // With the tags gone, this only reads the entities.
    return QTextDocumentFragment::fromHtml(withoutMarkup(preference.label).replace(u'<', "&lt;"_L1))
        .toPlainText();
}

PreferenceField addPreferenceField(QFormLayout& page, const ModulePreference& preference,
                                   const QString& value)
{
    const auto add = [&](QWidget* field) {
        field->setObjectName(preference.name);
        field->setAccessibleName(labelOf(preference));
        QLabel* label = plainLabel(labelOf(preference));
        label->setWordWrap(true);
        page.addRow(label);
        page.addRow(field);
    };
    if (preference.kind == ModulePreference::Kind::Flag) {
        auto* box = new QCheckBox(withoutMnemonics(labelOf(preference)));
        box->setObjectName(preference.name);
        box->setChecked(value == "true"_L1);
        page.addRow(box);
        return {preference, [box] { return box->isChecked() ? u"true"_s : u"false"_s; }};
    }
    if (preference.kind == ModulePreference::Kind::Choice) {
        auto* list = new QComboBox;
        list->addItems(preference.choices);
        list->setCurrentText(value);
        add(list);
        return {preference, [list] { return list->currentText(); }};
    }
    auto* line = new QLineEdit(value);
    add(line);
    return {preference, [line] { return line->text(); }};
}

QFormLayout* addPreferencePage(QTabWidget& tabs, const QString& title)
{
    auto* scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    tabs.addTab(scroller, withoutMnemonics(title));
    auto* page = new QWidget(scroller);
    auto* form = new QFormLayout(page);
    scroller->setWidget(page);
    return form;
}

Result<QString> checkedValue(const PreferenceField& field)
{
    QString value = field.value();
    bool isGood = true;
    if (field.preference.kind == ModulePreference::Kind::WholeNumber)
        std::ignore = value.toInt(&isGood);
    else if (field.preference.kind == ModulePreference::Kind::Number)
        std::ignore = value.toDouble(&isGood);
    else
        return value;
    if (!isGood)
        return fail(
            Tr::tr("\"%1\" is not a number that \"%2\" can take.").arg(value, labelOf(field.preference)));
    return value.trimmed();
}

} // namespace

void askForModulePreferences(const Desk& desk)
{
    Document* document = desk.document;
    const Module::Pointer module = document->game()->module;
    auto* dialog =
        new FormDialog(Tr::tr("Preferences for %1").arg(module->name()), Tr::tr("OK"), desk.window);
    dialog->explain(Tr::tr("These hold for all your games of this module. Your opponent does not get them."));
    auto* tabs = dialog->add("pages", {}, new QTabWidget);
    constexpr QSize usualSize(600, 400);
    tabs->setMinimumSize(usualSize);
    QHash<QString, QFormLayout*> pages;
    QList<PreferenceField> fields;
    for (const ModulePreference& preference : ModulePreference::allOf(module->root())) {
        if (!pages.contains(preference.tab))
            pages.insert(preference.tab, addPreferencePage(*tabs, preference.tab));
        fields.append(addPreferenceField(
            *pages[preference.tab], preference,
            document->viewpoint().preferences.value(preference.name, preference.initialValue)));
    }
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
