#pragma once

#include "ui/document/document.h"
#include "ui/widgets/sealed_browser.h"

namespace hexlens {

/// The latest chat up to a step, in VASSAL's colours. A click on a line asks for its step.
class ChatView : public SealedBrowser {
    Q_OBJECT

public:
    explicit ChatView(QWidget* parent = nullptr);

    /// For another game or viewpoint.
    void startAnew(const Assets& assets);

    /// Up to the document's step.
    void showLatest(const Document& document);

signals:
    void stepChosen(qsizetype step);

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Line {
        qsizetype step;
        QString html;
    };

    void write();

    QList<Line> m_lines;
    qsizetype m_step = 0;
    QMap<int, qsizetype> m_stepFromPosition;
};

} // namespace hexlens
