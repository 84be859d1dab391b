#pragma once

#include "ui/vasl/board_plan.h"

class QWidget;

/// The tabs of the board dialog. Each follows the plan's current board, and edits it.
namespace hexlens {

class BoardPreview;

QWidget* placePage(BoardPlan& plan);
QWidget* terrainPage(BoardPlan& plan);
QWidget* overlaysPage(BoardPlan& plan, const BoardPreview& preview);

/// Runs `show` now and whenever the plan changes, while there is a board.
inline void followPlan(BoardPlan& plan, const QObject* page,
                       const std::function<void(const VaslBoard&)>& show)
{
    const auto follow = [&plan, show] {
        if (const VaslBoard* board = plan.current())
            show(*board);
    };
    QObject::connect(&plan, &BoardPlan::changed, page, follow);
    follow();
}

} // namespace hexlens
