#include "ui/panels/game_panel.h"

#include "core/play/turn_levels.h"
#include "core/queries/summary.h"
#include "core/queries/vasl_report.h"
#include "ui/dialogs/edit_dialogs.h"
#include "ui/models/value_editors.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/row_view.h"

namespace hexlens {

GamePanel::GamePanel(Document& document, Editor& editor)
    : DocumentPanel(document, Change::State),
      m_editor(&editor),
      m_tree(new RowView("gameList", {tr("Game"), tr("Value")}, 20))
{
    m_tree->setPlaceholder(tr("This game has no players, turn track, notes or global properties."));
    tightColumn(this, 3)->addWidget(m_tree);
}

void GamePanel::clear()
{
    m_tree->setRows({});
}

std::vector<Row> GamePanel::turnRows() const
{
    std::vector<Row> rows;
    const GameState& state = document().view()->state();
    for (qsizetype track = 0; track < state.turnStates.size(); ++track) {
        for (const TurnLevel& level : turnLevels(state, track)) {
            const auto set = [editor = m_editor, name = level.name, track](const QString& value) {
                editor->edit({order::SetTurn{order::SetTurn::Way::ToValues, {{name, value}}, track}});
            };
            if (level.isActive)
                rows.push_back({.cells = {level.name, level.value},
                                .editor = valueEditor(level.rule, level.value, document().images(), set)});
        }
    }
    return rows;
}

std::vector<Row> GamePanel::playerRows() const
{
    const GameView& view = *document().view();
    std::vector<Row> rows;
    const Glossary& glossary = view.module().glossary();
    QStringList free = view.module().sides();
    for (const Player& player : view.state().players) {
        free.removeAll(player.side);
        rows.push_back({{player.side.isEmpty() ? tr("Observer") : glossary.side(player.side),
                         player.id == view.viewer().id ? tr("%1 (you)").arg(player.name) : player.name},
                        player.id.text()});
    }
    for (const QString& side : std::as_const(free))
        rows.push_back({.cells = {glossary.side(side), tr("free")}, .emphasis = Row::Emphasis::Faint});
    return rows;
}

std::vector<Row> GamePanel::noteRows()
{
    std::vector<Row> rows;
    for (const Note& note : document().view()->state().notes) {
        if (!note.text.isEmpty())
            rows.push_back({.cells = {noteTitle(note), note.text},
                            .activate = [this, note] { editNote(document(), *m_editor, note, window()); }});
    }
    return rows;
}

std::vector<Row> GamePanel::propertyRows() const
{
    const GameView& view = *document().view();
    std::vector<Row> rows;
    for (const PropertyRow& property : globalProperties(view)) {
        Row& row = rows.emplace_back(Row{{property.key, property.value}});
        if (const std::optional<ValueRule> rule = globalRule(view, property.index))
            row.editor = valueEditor(*rule, property.value, document().images(),
                                     [editor = m_editor, key = property.key](const QString& value) {
                                         editor->edit({order::SetGlobal{key, value}});
                                     });
    }
    return rows;
}

std::vector<Row> GamePanel::diceRows() const
{
    const GameView& view = *document().view();
    std::vector<Row> rows;
    const auto& rolled = view.state().symbolicDice;
    for (const SymbolicDiceButton& button : view.module().controls().symbolicDice) {
        const QList<int> shown = rolled.value(button.name, rolled.value(button.numberedName));
        for (qsizetype die = 0; die < std::min(button.dice.size(), shown.size()); ++die) {
            const QList<SymbolicDiceButton::Face>& faces = button.dice[die].faces;
            if (const int face = shown[die]; face >= 0 && face < faces.size())
                rows.push_back(
                    {.cells = {button.name, faces[face].text}, .figure = imageFigure(faces[face].image)});
        }
    }
    return rows;
}

void GamePanel::refresh()
{
    std::vector<Row> groups;
    const auto add = [&](const QString& title, const QString& summary, std::vector<Row> rows) {
        if (!rows.empty())
            groups.push_back({{title, summary}, {}, std::move(rows), Row::Emphasis::Strong, true});
    };
    add(tr("Turn"), turnText(*document().view()), turnRows());
    std::vector<Row> facts;
    for (const auto& [title, value] : scenarioFacts(*document().view()))
        facts.push_back({{title, value}});
    add(tr("Scenario"), {}, std::move(facts));
    add(tr("Players"), {}, playerRows());
    add(tr("Notes"), {}, noteRows());
    add(tr("Last rolls"), {}, diceRows());
    add(tr("Properties"), {}, propertyRows());
    m_tree->setRows(std::move(groups), document().images());
}

} // namespace hexlens
