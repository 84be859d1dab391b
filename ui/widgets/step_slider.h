#pragma once

#include "ui/document/document.h"

#include <QAbstractSlider>

namespace hexlens {

/// The whole log as a bar: coloured by who is playing, with a tick at each turn and at each new log.
class StepSlider : public QAbstractSlider {
    Q_OBJECT

public:
    explicit StepSlider(Document& document);

    QSize sizeHint() const override { return {200, 28}; }
    double xOf(qsizetype step) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    struct Stint {
        qsizetype firstStep;
        QColor colour;
    };

    void gatherMarks();
    int stepAt(double x) const;

    Document* m_document;
    QList<Stint> m_stints;
    QList<std::pair<qsizetype, StepKinds>> m_ticks;
};

} // namespace hexlens
