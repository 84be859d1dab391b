#pragma once

#include "core/game/game_view.h"
#include "core/play/order.h"

#include <QObject>

namespace hexlens {

/// The boards as the dialog has them so far, and the one that is being worked on.
class BoardPlan : public QObject {
    Q_OBJECT

public:
    BoardPlan(const GameView& view, QObject* parent);

    const BoardShelf& shelf() const { return m_module->shelf(); }
    const std::shared_ptr<const BoardLayout>& layout() const { return m_layout; }
    /// What is wrong with the plan, one line each.
    const QStringList& problems() const { return m_problems; }

    qsizetype currentIndex() const { return m_current; }
    /// Null while there is no board.
    const VaslBoard* current() const;
    void select(qsizetype index);

    /// Below the others.
    Result<void> add(const QString& name);
    void removeCurrent();
    /// A board that is moved into another's slot changes places with it.
    void editCurrent(const std::function<void(BoardChoice&)>& change);
    void useRulesOnAllBoards();

    /// Empty if nothing was changed.
    QList<Order> orders(bool piecesFollow) const;

signals:
    void changed();

private:
    void layOut();

    Module::Pointer m_module;
    QList<BoardChoice> m_choices;
    QList<BoardChoice> m_original;
    /// For each board, its place among the original ones, or -1.
    QList<qsizetype> m_origins;
    qsizetype m_current = 0;
    std::shared_ptr<const BoardLayout> m_layout;
    QStringList m_problems;
};

} // namespace hexlens
