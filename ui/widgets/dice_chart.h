#pragma once

#include "core/queries/dice.h"

#include <QWidget>

namespace hexlens {

/// A histogram of rolls, over the band in which fair dice stay 95% of the time.
class DiceChart : public QWidget {
    Q_OBJECT

public:
    DiceChart();

    void setTally(const DiceTally& tally);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintLegend(QPainter& painter) const;

    DiceTally m_tally;
};

} // namespace hexlens
