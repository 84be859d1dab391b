#pragma once

#include "core/report/step_report.h"
#include "ui/widgets/sealed_browser.h"

namespace hexlens {

/// The latest chat up to a step, in VASSAL's colours. A click on a line asks for its step.
class ChatView : public SealedBrowser {
    Q_OBJECT

public:
    explicit ChatView(QWidget* parent = nullptr);

    void showUpTo(qsizetype step, const QList<StepReport>& reports, const QList<ChatLine>& opening,
                  const QString& viewerName);

signals:
    void stepChosen(qsizetype step);

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QMap<int, qsizetype> m_stepFromPosition;
};

} // namespace hexlens
