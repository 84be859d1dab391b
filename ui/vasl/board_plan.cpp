#include "ui/vasl/board_plan.h"

#include "core/base/near_matches.h"
#include "core/game/component_commands.h"
#include "core/game/finding.h"

#include <numeric>

namespace hexlens {

BoardPlan::BoardPlan(const GameView& view, QObject* parent) : QObject(parent), m_module(view.state().module)
{
    for (const PlacedBoard& placed : view.state().layout(m_module->vaslMap()->index).boards()) {
        m_origins.append(m_choices.size());
        m_choices.append(placed.board->vasl()->choice);
    }
    m_original = m_choices;
    layOut();
}

const VaslBoard* BoardPlan::current() const
{
    return m_choices.isEmpty() ? nullptr : m_layout->boards()[m_current].board->vasl().get();
}

void BoardPlan::select(qsizetype index)
{
    if (index >= 0 && index < m_choices.size() && std::exchange(m_current, index) != index)
        emit changed();
}

Result<void> BoardPlan::add(const QString& name)
{
    const QStringList names = shelf().boardNames();
    const QString wanted = name.trimmed();
    const std::optional<QString> known = findBoard(names, wanted);
    if (!known)
        return fail(tr("There is no board \"%1\" in the boards folder.").arg(wanted)
                    + didYouMean(wanted, names));
    const Result<BoardArchive::Pointer> board = shelf().board(*known);
    TRY(board);
    const int row =
        toInt(std::ranges::count(m_choices, 0, [](const BoardChoice& other) { return other.slot.x(); }));
    QPoint slot(0, row);
    while (std::ranges::find(m_choices, slot, &BoardChoice::slot) != m_choices.end())
        ++slot.ry();
    m_current = m_choices.size();
    m_choices.append({.name = *known, .slot = slot, .version = (*board)->version});
    m_origins.append(-1);
    layOut();
    return {};
}

void BoardPlan::removeCurrent()
{
    if (m_choices.isEmpty())
        return;
    m_choices.removeAt(m_current);
    m_origins.removeAt(m_current);
    m_current = std::max<qsizetype>(m_current - 1, 0);
    layOut();
}

void BoardPlan::editCurrent(const std::function<void(BoardChoice&)>& change)
{
    if (m_choices.isEmpty())
        return;
    BoardChoice edited = m_choices[m_current];
    change(edited);
    if (edited == m_choices[m_current])
        return;
    if (const auto other = std::ranges::find(m_choices, edited.slot, &BoardChoice::slot);
        other != m_choices.end())
        other->slot = m_choices[m_current].slot;
    m_choices[m_current] = edited;
    layOut();
}

void BoardPlan::useRulesOnAllBoards()
{
    const QStringList rules = m_choices.value(m_current).rules;
    for (BoardChoice& choice : m_choices)
        choice.rules = rules;
    layOut();
}

void BoardPlan::layOut()
{
    Diagnostics diagnostics;
    m_layout = layOutVaslBoards(*m_module, *m_module->vaslMap(), m_choices, diagnostics);
    m_problems.clear();
    for (const Diagnostic& noted : diagnostics.all()) {
        if (noted.problem != Problem::VersionMismatch)
            m_problems.append(noted.message);
    }
    const QList<PlacedBoard>& boards = m_layout->boards();
    for (qsizetype i = 0; i < boards.size(); ++i) {
        for (const PlacedBoard& other : boards.mid(i + 1)) {
            if (const QRect shared = boards[i].bounds & other.bounds;
                std::min(shared.width(), shared.height()) > 2)
                m_problems.append(tr("Boards %1 and %2 overlap. The spacers NUL and NULV fill an empty slot.")
                                      .arg(boards[i].board->name(), other.board->name()));
        }
    }
    emit changed();
}

QList<Order> BoardPlan::orders(bool piecesFollow) const
{
    if (m_choices == m_original)
        return {};
    const MapDefinition& map = *m_module->vaslMap();
    // VASL takes the first board for the top left one.
    QList<qsizetype> sequence(m_choices.size());
    std::iota(sequence.begin(), sequence.end(), 0);
    std::ranges::stable_sort(sequence, {}, [this](qsizetype i) {
        return std::pair(m_choices[i].slot.y(), m_choices[i].slot.x());
    });
    QList<BoardChoice> boards;
    QList<qsizetype> origins;
    for (const qsizetype i : std::as_const(sequence)) {
        boards.append(m_choices[i]);
        origins.append(m_origins[i]);
    }
    return {order::SetBoards{map.index, command::SetBoards::ofVasl(boards), piecesFollow, origins}};
}

} // namespace hexlens
