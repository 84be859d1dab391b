#pragma once

#include "core/play/session.h"
#include "ui/document/document.h"

#include <QUndoStack>

namespace hexlens {

/// The one way in which the window changes a game: orders in, named undo steps out.
class Editor : public QObject {
    Q_OBJECT

public:
    Editor(Document& document, QWidget* window);

    /// All or none. In mid-replay it first asks whether the later steps may go.
    void edit(const QList<Order>& orders);
    /// Why these orders would be refused, for a dialog that wants to stay open.
    Result<void> check(const QList<Order>& orders) const;
    /// Takes on edits that were recovered, as one undo step.
    void adopt(const Session& recovered, const QString& title);

    const Session& session() const { return m_session; }
    QUndoStack& undoStack() { return m_undoStack; }
    void setRecording(bool isRecording);

signals:
    void refused(const QString& reason);
    void sessionChanged();

private:
    class Command;

    void push(const Session& next, const QString& title);
    void show(const Session& session, qsizetype step);

    Document* m_document;
    QWidget* m_window;
    Session m_session;
    QUndoStack m_undoStack;
};

} // namespace hexlens
