#pragma once

#include "core/module/chess_clocks.h"
#include "ui/window/desk.h"

#include <QElapsedTimer>
#include <QTimer>

namespace hexlens {

/// Runs the module's chess clocks. Each time that one stops, or the game is saved, its time becomes a step.
class ClockKeeper : public QObject {
    Q_OBJECT

public:
    ClockKeeper(const Desk& desk, QStringList sides, QObject* parent);

    /// With a button and the time for each side.
    QWidget* makePanel();
    /// Stops the one that runs. Without a side it starts none.
    void run(const std::optional<QString>& side);
    void runNext();

signals:
    void ticked();

private:
    void recordTime();
    std::chrono::milliseconds timeOf(const QString& side) const;

    Desk m_desk;
    QStringList m_sides;
    std::optional<QString> m_running;
    QElapsedTimer m_since;
    QTimer m_ticks;
};

} // namespace hexlens
