#include "ui/document/editor.h"

#include "ui/widgets/controls.h"

#include <QPushButton>

namespace hexlens {

/// Sessions share all that they have in common, so a command simply keeps both.
class Editor::Command final : public QUndoCommand {
public:
    Command(Editor& editor, Session after, const QString& title)
        : QUndoCommand(withoutMnemonics(title.simplified())),
          m_editor(&editor),
          m_before(editor.m_session),
          m_after(std::move(after)),
          m_step(editor.m_document->step())
    {
    }

    void undo() override { m_editor->show(m_before, m_step); }
    void redo() override { m_editor->show(m_after, m_after.lastStep()); }

private:
    Editor* m_editor;
    Session m_before;
    Session m_after;
    qsizetype m_step;
};

Editor::Editor(Document& document, QWidget* window)
    : QObject(window), m_document(&document), m_window(window), m_session(*document.game())
{
    connect(&document, &Document::changed, this, [this](ChangeSet what) {
        if (!what.testFlag(Change::Game))
            return;
        m_session = Session(*m_document->game());
        m_undoStack.clear();
    });
}

Result<void> Editor::check(const QList<Order>& orders) const
{
    const Result<Session> next = m_session.edit(m_document->step(), m_document->viewpoint(), orders);
    return next ? Result<void>() : fail(next.error());
}

void Editor::edit(const QList<Order>& orders)
{
    const qsizetype step = m_document->step();
    const Result<Session> next = m_session.edit(step, m_document->viewpoint(), orders);
    if (!next) {
        emit refused(next.error().message);
        return;
    }
    if (next->isSameAs(m_session))
        return;
    if (step == m_session.lastStep()) {
        push(*next, next->title());
        return;
    }

    QMessageBox* question = plainMessageBox(
        QMessageBox::Question,
        tr("This is step %1 of %2. An edit here starts another course of the game, without the later steps.")
            .arg(step)
            .arg(m_session.lastStep()),
        m_window);
    question->setInformativeText(tr("Undo brings them back, and no file changes until you save."));
    QPushButton* fork = question->addButton(tr("&Edit from Here"), QMessageBox::AcceptRole);
    question->setDefaultButton(question->addButton(QMessageBox::Cancel));
    connect(fork, &QPushButton::clicked, this, [this, forked = *next] { push(forked, forked.title()); });
    question->open();
}

void Editor::adopt(const Session& recovered, const QString& title)
{
    if (const std::optional<qsizetype> start = recovered.recordingStart())
        m_session.startRecording(*start);
    push(recovered, title);
}

void Editor::push(const Session& next, const QString& title)
{
    m_undoStack.push(new Command(*this, next, title));
}

void Editor::show(const Session& session, qsizetype step)
{
    m_session.goTo(session);
    const auto owner = std::make_shared<const Session>(m_session);
    m_document->setGame({owner, &owner->game()}, step);
    emit sessionChanged();
}

void Editor::setRecording(bool isRecording)
{
    if (isRecording) {
        m_document->goTo(m_session.lastStep());
        m_session.startRecording(m_session.lastStep());
    } else {
        m_session.stopRecording();
    }
    emit sessionChanged();
}

} // namespace hexlens
