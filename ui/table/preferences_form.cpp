#include "ui/table/preferences_form.h"

#include "core/module/scenario_options.h"
#include "core/piece/behaviour.h"
#include "core/queries/chat.h"
#include "core/queries/clocks_and_locks.h"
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
        return {preference, [box] { return flagText(box->isChecked()); }};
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
    tabs.addTab(scroller, withoutMnemonics(withoutMarkup(title)));
    auto* page = new QWidget(scroller);
    auto* form = new QFormLayout(page);
    scroller->setWidget(page);
    return form;
}

QTabWidget* addPreferenceTabs(FormDialog& dialog)
{
    auto* tabs = dialog.add("pages", {}, new QTabWidget);
    constexpr QSize usualSize(600, 400);
    tabs->setMinimumSize(usualSize);
    return tabs;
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

/// One tab of the scenario options.
struct OptionPage {
    QCheckBox* lock;
    QFormLayout* fields;
    bool wasLocked;
};

OptionPage addOptionPage(QTabWidget& tabs, const QString& title, const QString& locker, bool mayChange)
{
    QFormLayout* page = addPreferencePage(tabs, title);
    auto* lock = new QCheckBox(withoutMnemonics(locker.isEmpty() ? Tr::tr("Lock these options")
                                                                 : Tr::tr("Locked by %1").arg(locker)));
    auto* holder = new QWidget;
    auto* fields = new QFormLayout(holder);
    lock->setChecked(!locker.isEmpty());
    lock->setEnabled(mayChange);
    holder->setEnabled(mayChange && locker.isEmpty());
    if (!locker.isEmpty())
        QObject::connect(lock, &QCheckBox::toggled, holder, &QWidget::setDisabled);
    page->addRow(lock);
    page->addRow(holder);
    return {lock, fields, !locker.isEmpty()};
}

/// The opponent is told, since a lock is there to be trusted.
QList<Order> lockOrders(const QMap<QString, OptionPage>& pages, const Player& player)
{
    QList<Order> orders;
    for (const auto& [tab, page] : pages.asKeyValueRange()) {
        const bool locks = page.lock->isChecked();
        if (locks == page.wasLocked)
            continue;
        orders.append(order::Record{lockCommand(tab, locks ? std::optional(player) : std::nullopt),
                                    Tr::tr("Scenario options")});
        orders.append(
            order::Report{(locks ? u"I lock the options \"%1\""_s : u"I unlock the options \"%1\""_s)
                              .arg(withoutMarkup(tab))});
    }
    return orders;
}

} // namespace

void askForModulePreferences(const Desk& desk)
{
    Document* document = desk.document;
    const Module::Pointer module = document->game()->module;
    auto* dialog =
        new FormDialog(Tr::tr("Preferences for %1").arg(module->name()), Tr::tr("OK"), desk.window);
    dialog->explain(Tr::tr("These hold for all your games of this module. Your opponent does not get them."));
    QTabWidget* tabs = addPreferenceTabs(*dialog);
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

void askForScenarioOptions(const Desk& desk)
{
    const Document& document = *desk.document;
    const GameView& view = *document.view();
    const bool mayChange = desk.editor->isPlaying();
    auto* dialog = new FormDialog(Tr::tr("Scenario options"), Tr::tr("OK"), desk.window);
    dialog->explain(mayChange ? Tr::tr("These hold for this game, and your opponent gets your changes.")
                              : Tr::tr("These hold for this game. They can be changed in Play."));
    QTabWidget* tabs = addPreferenceTabs(*dialog);

    const QMap<QString, QString> locks = optionLocks(document.game()->timeline, document.step());
    QMap<QString, OptionPage> pages;
    QList<std::pair<PreferenceField, QString>> fields;
    for (const ScenarioOption& option : ScenarioOption::allOf(view.module().root())) {
        const QString& tab = option.field.tab;
        if (!pages.contains(tab))
            pages.insert(tab, addOptionPage(*tabs, tab, locks.value(tab), mayChange));
        const std::optional<PropertyIndex> property = view.module().properties().ofModule(option.field.name);
        const PreferenceField field = addPreferenceField(
            *pages[tab].fields, option.field, property ? view.state().property(*property) : QString());
        fields.append({field, field.value()});
    }
    const Player player{document.viewpoint().password.value_or(PlayerId()),
                        view.viewer().name.isEmpty() ? u"?"_s : view.viewer().name,
                        {}};
    dialog->ask([editor = desk.editor, fields, pages, player]() -> Result<void> {
        QList<Order> orders;
        for (const auto& [field, before] : fields) {
            if (field.value() == before)
                continue;
            const Result<QString> value = checkedValue(field);
            TRY(value);

            orders.append(action::SetOption{field.preference.name, *value});
        }
        orders += lockOrders(pages, player);
        if (!orders.isEmpty())
            editor->edit(orders);
        return {};
    });
}

} // namespace hexlens
