#include "ui/document/editor.h"

#include "core/report/chat.h"
#include "ui/play/question_dialog.h"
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

    void undo() override
    {
        Session& session = m_editor->m_session;
        session.undo(m_before, m_after);
        m_editor->show(session.isSameAs(m_before) ? m_step : session.lastStep());
    }

    void redo() override
    {
        m_editor->m_session.redo(m_after);
        m_editor->show(m_editor->m_session.lastStep());
    }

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
        if (what.testFlag(Change::Game)) {
            m_session = Session(*m_document->game());
            m_undoStack.clear();
        }
        if (const Viewpoint& viewpoint = m_document->viewpoint(); what.testFlag(Change::Viewpoint))
            setPlaying(viewpoint.password && !viewpoint.isReferee);
    });
}

Result<void> Editor::check(const QList<Order>& orders) const
{
    const Result<Session> next = m_session.edit(m_document->step(), m_document->viewpoint(), orders);
    TRY(next);
    return {};
}

void Editor::setPlaying(bool isPlaying)
{
    const bool canPlay = isPlaying && !m_document->game()->module->isStandIn();
    if (std::exchange(m_isPlaying, canPlay) != canPlay)
        emit modeChanged();
}

void Editor::edit(const QList<Order>& orders)
{
    const Result<Session> next = m_session.edit(m_document->step(), m_document->viewpoint(), orders,
                                                QDateTime::currentDateTime(), m_chance);
    if (!next)
        emit refused(next.error().message);
    else if (!next->isSameAs(m_session))
        commit(*next);
}

void Editor::perform(const QList<Order>& orders)
{
    action::Drag drag;
    QList<Order> others;
    for (const Order& each : orders) {
        if (const auto* move = std::get_if<order::Move>(&each))
            drag.moves.append(*move);
        else if (const auto* add = std::get_if<order::Add>(&each))
            others.append(order::Play{*add});
        else if (const auto* restack = std::get_if<order::Restack>(&each))
            others.append(order::Play{*restack});
        else
            others.append(order::Play{std::get<order::SetTurn>(each)});
    }
    if (!m_isPlaying)
        edit(orders);
    else if (!drag.moves.isEmpty())
        play({drag});
    else if (others.size() == 1)
        play(std::get<order::Play>(others.first()));
    else
        edit(others);
}

void Editor::play(const order::Play& order)
{
    attempt(order, RecordedChance(m_chance));
}

void Editor::attempt(const order::Play& order, const RecordedChance& luck)
{
    const Result<void> editable = m_session.checkEditable(m_document->step());
    const Result<Edit> planned = editable ? planEdit(truth(), m_document->viewpoint(), order,
                                                     {.form = m_session.form(), .chance = luck.fromStart()})
                                          : fail(editable.error());
    if (!planned) {
        emit refused(planned.error().message);
    } else if (!planned->questions.isEmpty()) {
        askModuleQuestions(m_window, planned->title, planned->questions,
                           [this, order, luck](const QStringList& answers) {
                               attempt({order.action, order.answers + answers}, luck);
                           });
    } else if (planned->step.commands.isEmpty()) {
        tellOutcome(*planned);
    } else {
        Session::Batch batch;
        batch.append(*planned, order);
        commit(m_session.with(m_document->step(), batch), [this, done = *planned] { tellOutcome(done); });
    }
}

void Editor::tellOutcome(const Edit& edit)
{
    if (edit.selection)
        m_document->select(*edit.selection);
    if (!edit.warnings.isEmpty())
        emit refused(edit.warnings.join(u' '));
    const Game& game = m_session.game();
    if (const QStringList& chat = game.timeline[m_document->step()].outcome.chat;
        !chat.isEmpty() && !edit.step.commands.isEmpty())
        emit reported(ChatLine::parse(chat.last(), *game.module).plainText());
}

void Editor::commit(const Session& next, const std::function<void()>& then)
{
    const qsizetype step = m_document->step();
    const auto take = [this, next, then] {
        push(next, next.title());
        if (then)
            then();
    };
    if (step == m_session.lastStep()) {
        take();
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
    connect(fork, &QPushButton::clicked, this, take);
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

void Editor::show(qsizetype step)
{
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
