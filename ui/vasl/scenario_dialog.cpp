#include "ui/vasl/scenario_dialog.h"

#include "core/play/hand/scenario_fields.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace hexlens {
namespace {

struct ScenarioInput {
    QString key;
    QString before;
    std::function<QString()> value;
};

ScenarioInput addScenarioChoice(QGridLayout& grid, int cell, const ScenarioField& field, const QString& value)
{
    constexpr int columns = 3;
    auto* list = new QComboBox;
    list->setObjectName(QLatin1StringView(field.key));
    list->addItems(field.choices);
    if (!value.isEmpty() && !field.choices.contains(value)) // VASL takes any text
        list->addItem(value);
    list->setCurrentText(value);
    QLabel* label = plainLabel(field.title());
    label->setBuddy(list);
    grid.addWidget(label, cell / columns, 2 * (cell % columns), Qt::AlignRight);
    grid.addWidget(list, cell / columns, 2 * (cell % columns) + 1);
    return {list->objectName(), list->currentText(), [list] { return list->currentText(); }};
}

ScenarioInput addScenarioNotes(FormDialog& dialog, const char* key, const QString& title, const QString& text)
{
    auto* notes = dialog.add(key, title, new QPlainTextEdit);
    notes->setPlainText(text);
    notes->setTabChangesFocus(true);
    notes->setMaximumHeight(5 * notes->fontMetrics().height());
    return {notes->objectName(), notes->toPlainText(), [notes] { return notes->toPlainText(); }};
}

void addNextTurnButton(FormDialog& dialog)
{
    auto* next = dialog.add("nextPlayerTurn", {}, new QPushButton(Tr::tr("&Next Player Turn")));
    next->setAutoDefault(false);
    QObject::connect(next, &QPushButton::clicked, &dialog, [&dialog] {
        auto* player = dialog.findChild<QComboBox*>("player"_L1);
        auto* turn = dialog.findChild<QComboBox*>("turn"_L1);
        if (player->currentText() != dialog.findChild<QComboBox*>("moves_first"_L1)->currentText())
            turn->setCurrentIndex(std::min(turn->currentIndex() + 1, turn->count() - 1));
        player->setCurrentIndex(player->currentIndex() == 0 ? 1 : 0);
    });
}

/// Disabled fields would be too pale to read.
void makeReadOnly(const FormDialog& dialog)
{
    for (QPlainTextEdit* notes : dialog.findChildren<QPlainTextEdit*>())
        notes->setReadOnly(true);
    for (QComboBox* list : dialog.findChildren<QComboBox*>()) {
        const QString value = list->currentText();
        list->clear();
        list->addItem(value);
    }
}

} // namespace

void askForScenarioInfo(const Desk& desk)
{
    const GameView& view = *desk.document->view();
    const ScenarioInfo info = view.state().vasl.scenario.value_or(ScenarioInfo::ofNewGame());
    const bool mayChange = desk.editor->workspace() != Workspace::Review;
    auto* dialog = new FormDialog(Tr::tr("Scenario information"), Tr::tr("OK"), desk.window);
    dialog->explain(mayChange ? Tr::tr("These hold for this game, and your opponent gets your changes.")
                              : Tr::tr("These hold for this game. They can be changed in Play."));
    auto* grid = new QGridLayout(dialog->add("choices", {}, new QWidget));
    grid->setContentsMargins({});
    if (mayChange)
        addNextTurnButton(*dialog);
    QList<ScenarioInput> inputs;
    for (const ScenarioField& field : ScenarioField::all()) {
        if (field.choices.isEmpty())
            inputs.append(addScenarioNotes(*dialog, field.key, field.title(), field.read(info)));
        else if (!field.isOfWeather || keepsWeather(view.module(), info))
            inputs.append(addScenarioChoice(*grid, toInt(inputs.size()), field, field.read(info)));
    }
    if (const std::optional<PlayerId>& own = view.viewer().id)
        inputs.append(addScenarioNotes(*dialog, ScenarioField::privateNotes, Tr::tr("Your private notes"),
                                       info.privateNotes.value(*own)));
    if (!mayChange)
        makeReadOnly(*dialog);

    dialog->ask([editor = desk.editor, inputs]() -> Result<void> {
        order::SetScenario changed;
        for (const ScenarioInput& input : inputs) {
            if (input.value() != input.before)
                changed.values.insert(input.key, input.value());
        }
        if (!changed.values.isEmpty()) {
            TRY(editor->check({changed}));
            editor->edit({changed});
        }
        return {};
    });
}

} // namespace hexlens
