#include "ui/document/editor.h"

#include "core/play/start_up.h"
#include "core/queries/chat.h"
#include "ui/play/name_dialog.h"
#include "ui/play/question_dialog.h"
#include "ui/widgets/controls.h"

#include <QPushButton>

namespace hexlens {
namespace {

/// These come from a form or the chat line, where nobody slips, and so need no other workspace.
bool isTyped(const Order& order)
{
    return std::visit(
        []<typename Kind>(const Kind& /*kind*/) {
            return std::is_convertible_v<
                Kind, std::variant<order::Say, order::Report, order::SetNote, order::Record, order::SetBoards,
                                   order::FreeSide, order::HandOver, action::Join>>;
        },
        order.what);
}

QStringList textsOf(const QList<Prompt>& questions)
{
    QStringList texts;
    for (const Prompt& question : questions)
        texts.append(question.text);
    return texts;
}

} // namespace

/// Sessions share all that they have in common, so an undo step simply keeps both.
class Editor::UndoStep final : public QUndoCommand {
public:
    UndoStep(Editor& editor, Session after, const QString& title)
        : QUndoCommand(withoutMnemonics(title.simplified())),
          m_editor(&editor),
          m_before(editor.m_session),
          m_after(std::move(after)),
          m_step(editor.m_document->step())
    {
    }

    void undo() override { take(m_editor->m_session.undone(m_before, m_after)); }

    void redo() override
    {
        // The stack calls this to make the edit in the first place, too.
        take(std::exchange(m_isMade, true) ? m_editor->m_session.redone(m_before, m_after) : m_after);
    }

private:
    void take(const Result<Session>& next)
    {
        if (!next) {
            setObsolete(true); // the stack drops it, so that earlier edits can still be undone
            emit m_editor->refused(next.error().message);
            return;
        }
        m_editor->m_session = *next;
        if (!next->isSameAs(m_before) && !next->isSameAs(m_after))
            m_editor->m_undoStack
                .resetClean(); // the history has grown, and no undo leads back to what was saved
        m_editor->show(next->isSameAs(m_before) ? m_step : next->lastStep());
    }

    Editor* m_editor;
    Session m_before;
    Session m_after;
    qsizetype m_step;
    bool m_isMade = false;
};

/// Orders that wait for a dialog. Nothing planned is kept, since a step may arrive meanwhile.
struct Editor::Pending {
    struct Reply {
        QStringList questions;
        QStringList answers;
    };

    QList<Order> orders;
    RecordedChance luck;
    QList<Reply> replies{}; ///< one for each dialog so far
    bool mayFork = false;
    bool isAbandoned = false; ///< the player has cancelled a question
    bool joinsFirst = false;
};

Editor::Editor(Document& document, QWidget* window)
    : QObject(window), m_document(&document), m_window(window), m_session(*document.game())
{
    connect(&document, &Document::changed, this, &Editor::followDocument);
}

void Editor::followDocument(ChangeSet what)
{
    const Game::Kind kind = m_document->game()->kind;
    if (what.testFlag(Change::Game)) {
        m_session = Session(*m_document->game());
        m_undoStack.clear();
        m_rehearsed.reset();
        using enum action::Start::Occasion;
        const Game& game = m_session.game();
        const bool isFirst = !m_startedModules.contains(game.module->name());
        m_dueStartUp = isFirst ? FirstOpening : LaterOpening;
        if (isFromModule(game.origin))
            m_dueStartUp = NewGame;
    }
    if (!what.testFlag(Change::Viewpoint))
        return;
    const Workspace before = what.testFlag(Change::Game) ? Workspace::Review : m_workspace;
    const bool mayPlay = holdsSeat() && !m_document->viewpoint().isReferee;
    if (before == Workspace::Edit || (what.testFlag(Change::Game) && kind == Game::Kind::Module))
        enter(Workspace::Edit);
    else
        enter(mayPlay && (before == Workspace::Play || kind != Game::Kind::Log) ? Workspace::Play
                                                                                : Workspace::Review);
}

bool Editor::holdsSeat() const
{
    const GameState& end = m_session.endState();
    const Viewer seated = end.viewerFor(m_document->viewpoint().password);
    return !(end.module->sides().isEmpty() ? seated.name : seated.side).isEmpty();
}

Result<void> Editor::check(const QList<Order>& orders) const
{
    const Result<Session> next = m_session.edit(m_document->step(), m_document->viewpoint(), orders);
    TRY(next);
    return {};
}

GameState Editor::truthInPlay() const
{
    if (!m_dueStartUp || !m_document->isAtEnd())
        return truth();
    if (!m_rehearsed || m_rehearsed->first != m_document->view())
        m_rehearsed.emplace(m_document->view(),
                            StartedUp::of(truth(), m_document->viewpoint(), *m_dueStartUp).truth);
    return m_rehearsed->second;
}

void Editor::enter(Workspace workspace)
{
    if (workspace == Workspace::Play && m_document->game()->module->isStandIn())
        workspace = Workspace::Review;
    if (m_workspace != workspace) {
        emit aboutToChangeWorkspace();
        m_workspace = workspace;
        m_document->setPlayed(isPlaying());
        emit workspaceChanged();
    }
    // Menus may depend on preferences that the start-up commands set. Not at once, since the document may be
    // telling of a change.
    if (isPlaying() && m_dueStartUp)
        QMetaObject::invokeMethod(
            this,
            [this] {
                if (isPlaying() && m_dueStartUp)
                    m_document->setPreferences(
                        StartedUp::of(truth(), m_document->viewpoint(), *m_dueStartUp).viewpoint.preferences);
            },
            Qt::QueuedConnection);
}

void Editor::edit(const QList<Order>& orders)
{
    if (m_workspace == Workspace::Review && !std::ranges::all_of(orders, isTyped)) {
        review(orders);
        return;
    }
    const Viewpoint& viewpoint = m_document->viewpoint();
    const bool joins = std::ranges::any_of(
        orders, [](const Order& order) { return std::holds_alternative<action::Join>(order.what); });
    if (isPlaying() && viewpoint.password && !viewpoint.isReferee && !joins && !orders.isEmpty()
        && m_document->view()->viewer().name.isEmpty()) {
        introduceThen(orders);
        return;
    }
    startUpBefore(orders);
    attempt({withMovesJoined(orders), RecordedChance(m_chance)});
}

/// What changes only the picture, such as hiding the pieces or peeking, is done.
void Editor::review(const QList<Order>& orders)
{
    const Result<Attempt> tried =
        m_session.attempt(m_document->step(), m_document->viewpoint(), withMovesJoined(orders),
                          QDateTime::currentDateTime(), m_chance);
    if (tried && tried->session.isSameAs(m_session)
        && !(tried->own.switches.isEmpty() && tried->own.peekedAt.isEmpty()))
        takeOwnEffects({.switches = tried->own.switches, .peekedAt = tried->own.peekedAt});
    else
        emit heldBack();
}

void Editor::startUpBefore(const QList<Order>& orders)
{
    if (std::ranges::any_of(orders, needsStartUp))
        startUp();
}

void Editor::startUp()
{
    const Module::Pointer module = m_session.game().module;
    if (!m_dueStartUp || !m_document->isAtEnd())
        return;
    const action::Start start{*m_dueStartUp};
    m_dueStartUp.reset();
    m_startedModules.insert(module->name());
    if (!module->controls().startupCommands.isEmpty())
        attempt({{start}, RecordedChance(m_chance)});
}

void Editor::takeOwnEffects(const OwnEffects& own)
{
    storePreferences(m_session.game().module->name(), own.preferences);
    m_document->setPreferences(own.preferences);
    for (const ViewSwitch& change : own.switches)
        m_document->switchView(change);
    QList<PieceId> peeked;
    for (const Handle piece : own.peekedAt) {
        if (const Entity* shown = m_document->view()->entities().find(piece))
            peeked.append(shown->id);
    }
    m_document->peekAt(peeked);
    emit tookEffect(own);
}

void Editor::introduceThen(const QList<Order>& orders)
{
    withPlayerName(m_window, [this, orders](const QString& name) {
        startUpBefore(orders);
        attempt({.orders = withMovesJoined(QList<Order>{action::Join{{}, name}} + orders),
                 .luck = RecordedChance(m_chance),
                 .joinsFirst = true});
    });
}

void Editor::play(Order order)
{
    order.mode = Mode::InPlay;
    edit({order});
}

void Editor::perform(QList<Order> orders)
{
    for (Order& order : orders)
        order.mode = isPlaying() ? Mode::InPlay : Mode::ByHand;
    edit(orders);
}

Result<void> Editor::receive(const Step& step, const QString& author)
{
    const Result<Session> next = m_session.receive(step, author);
    TRY(next);
    m_session = *next;
    show(m_document->isAtEnd() ? std::optional(m_session.lastStep()) : std::nullopt);
    emit journalDue();
    return {};
}

void Editor::share()
{
    m_session.share();
    emit sessionChanged();
}

Result<Attempt> Editor::planWithAnswers(Pending& pending) const
{
    QList<Order> orders = pending.orders;
    for (qsizetype used = 0;; ++used) {
        Result<Attempt> tried =
            m_session.attempt(m_document->step(), m_document->viewpoint(), orders,
                              QDateTime::currentDateTime(), pending.luck.fromStart(), m_drawnPiles);
        TRY(tried);
        // A step that arrived may have changed what the module asks.
        if (used == pending.replies.size()
            || pending.replies[used].questions != textsOf(tried->last.questions)) {
            pending.replies.resize(used);
            return tried;
        }
        orders[tried->lastIndex].answers += pending.replies[used].answers;
    }
}

void Editor::attempt(Pending pending)
{
    const Result<Attempt> tried = planWithAnswers(pending);
    if (!tried) {
        emit refused(tried.error().message);
        return;
    }
    const Edit& last = tried->last;
    const bool changesGame = !tried->session.isSameAs(m_session);
    // Before any question, since that may tell of a roll, which must then stay.
    if (changesGame && !m_document->isAtEnd() && !pending.mayFork) {
        askToFork(std::move(pending));
        return;
    }
    if (!last.questions.isEmpty() && !pending.isAbandoned) {
        askQuestions(pending, last);
        return;
    }
    if (changesGame)
        push(tried->session, pending.joinsFirst ? last.title : tried->session.title());
    takeOwnEffects(tried->own);
    if (last.failure)
        emit refused(last.failure->message);
    else if (!pending.isAbandoned && !pending.orders.isEmpty() && pending.orders.last().played())
        tellOutcome(last);
}

void Editor::askQuestions(const Pending& pending, const Edit& asking)
{
    const auto answer = [this, pending, asked = textsOf(asking.questions)](const QStringList& answers) {
        Pending answered = pending;
        answered.replies.append({asked, answers});
        attempt(std::move(answered));
    };
    const QDialog* dialog = askModuleQuestions(m_window, asking.title, asking.questions, answer);
    if (asking.step.commands.isEmpty())
        return;
    connect(dialog, &QDialog::rejected, this, [this, pending] {
        Pending abandoned = pending;
        abandoned.isAbandoned = true;
        attempt(std::move(abandoned));
    });
}

void Editor::tellOutcome(const Edit& edit)
{
    if (edit.selection) {
        QList<PieceId> selected;
        for (const Handle piece : *edit.selection) {
            if (const Entity* shown = m_document->view()->entities().find(piece);
                shown && !shown->isOnlyCounted)
                selected.append(shown->id);
        }
        m_document->select(selected);
    }
    if (!edit.warnings.isEmpty())
        emit refused(edit.warnings.join(u' '));
    const Game& game = m_session.game();
    if (const QStringList& chat = game.timeline[m_document->step()].outcome.chat;
        !chat.isEmpty() && !edit.step.commands.isEmpty())
        emit reported(ChatLine::parse(chat.last(), *game.module).plainText());
}

void Editor::askToFork(Pending pending)
{
    pending.mayFork = true;
    QMessageBox* question = plainMessageBox(
        QMessageBox::Question,
        tr("This is step %1 of %2. An edit here starts another course of the game, without the later steps.")
            .arg(m_document->step())
            .arg(m_session.lastStep()),
        m_window);
    question->setInformativeText(tr("Undo brings them back, and no file changes until you save."));
    QPushButton* fork = question->addButton(tr("&Edit from Here"), QMessageBox::AcceptRole);
    question->setDefaultButton(question->addButton(QMessageBox::Cancel));
    connect(fork, &QPushButton::clicked, this, [this, pending] { attempt(pending); });
    question->open();
}

void Editor::adopt(const Session& recovered, const QString& title)
{
    // Its start-up commands have run, and only the preferences that they set may be missing.
    if (std::exchange(m_dueStartUp, std::nullopt))
        m_document->setPreferences(
            StartedUp::of(recovered.endState(), m_document->viewpoint()).viewpoint.preferences);
    Session next = recovered;
    if (const std::optional<qsizetype> start = m_session.recordingStart(); start && !next.recordingStart())
        next.startRecording(std::min(*start, next.keptSteps()));
    if (!next.isShared()) {
        push(next, title);
        return;
    }
    m_undoStack.clear();
    m_session = next;
    show(m_session.lastStep());
}

void Editor::push(const Session& next, const QString& title)
{
    Session recorded = next;
    if (isPlaying() && !next.recordingStart())
        recorded.startRecording(next.replyStart(m_document->viewpoint().password));
    m_undoStack.push(new UndoStep(*this, recorded, title));
}

void Editor::show(std::optional<qsizetype> step)
{
    const auto owner = std::make_shared<const Session>(m_session);
    const std::shared_ptr<const Game> game(owner, &owner->game());
    if (step)
        m_document->setGame(game, *step);
    else
        m_document->setGame(game);
    if (m_session.isShared())
        m_undoStack.resetClean(); // its history only grows, so no undo leads back to what was saved
    emit sessionChanged();
}

Session Editor::turnToSend() const
{
    Session turn = m_session;
    if (!turn.recordingStart())
        turn.startRecording(turn.replyStart(m_document->viewpoint().password));
    return turn;
}

bool Editor::hasStepsToSend() const
{
    return turnToSend().recordingStart() < m_session.lastStep();
}

void Editor::noteReplied(const Session& written)
{
    m_session.noteReplied(written);
    emit sessionChanged();
    emit journalDue();
}

} // namespace hexlens
