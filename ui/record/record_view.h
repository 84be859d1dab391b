#pragma once

#include "ui/record/step_model.h"

#include <QCache>
#include <QTableView>
#include <QTextDocument>

namespace hexlens {

/// The record's rows, wrapped. Only those near the view are laid out, so a long log costs no more than a
/// short.
class RecordView : public QTableView {
    Q_OBJECT

public:
    explicit RecordView(StepModel& steps);

    /// Marks the step in view, or the row before it, and keeps it in sight from now on until the user
    /// scrolls.
    void setStep(qsizetype step, bool scrollsToIt);
    /// Shown while there are no rows.
    void setPlaceholder(const QString& text);
    /// The row as it is drawn.
    const QTextDocument& pageOf(int row) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Delegate;

    void forgetLayout();
    void measureAround(int row);
    void settle();
    void noteScrolling();

    StepModel* m_steps;
    mutable QCache<int, QTextDocument> m_pages{256};
    qsizetype m_step = 0;
    bool m_keepsStepInSight = true;
    bool m_isSettling = false;
    QString m_placeholder;
};

} // namespace hexlens
