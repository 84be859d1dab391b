#include "ui/live/live_game.h"

#include "core/session/writers.h"
#include "ui/document/preferences.h"
#include "ui/window/open_actions.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace hexlens {
namespace {

QString unusedLiveLog(const Module& module, const QString& ending)
{
    static const QRegularExpression unfit(uR"([^\p{L}\p{N}]+)"_s);
    constexpr qsizetype longestTitle = 60;
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
                      + "/hexlens/live"_L1);
    folder.mkpath(u"."_s); // the first write tells if it could not be made
    const QString base = module.name().replace(unfit, u"-"_s).left(longestTitle)
                         + QDateTime::currentDateTime().toString(u"-yyyy-MM-dd-HHmmss"_s) + ending;
    QString path = folder.filePath(base + ".vlog"_L1);
    // Making the file keeps another window from taking its name.
    for (int number = 2; !QFile(path).open(QIODevice::NewOnly) && QFileInfo::exists(path); ++number)
        path = folder.filePath(u"%1-%2.vlog"_s.arg(base, QString::number(number)));
    return path;
}

} // namespace

LiveGame::LiveGame(const Desk& desk, OpenActions& opening)
    : QObject(desk.window), m_desk(desk), m_opening(&opening), m_session(desk.editor->session())
{
    m_writing.setMaxThreadCount(1);
    connect(desk.editor, &Editor::sessionChanged, this, &LiveGame::followEditor);
    connect(desk.document, &Document::changed, this, &LiveGame::followDocument);
}

LiveGame::~LiveGame()
{
    m_link.reset();
    m_writing.waitForDone();
}

Result<void> LiveGame::call(const live::Destination& destination, const QString& name,
                            const std::optional<PlayerId>& password)
{
    hangUp();
    m_module = m_desk.document->game()->module;
    Result<std::unique_ptr<live::Link>> link = live::Link::open(destination, m_module, name, *this);
    TRY(link);
    m_link = std::move(*link);
    m_password = password;
    m_isHosting = destination.kind == live::Destination::Kind::OwnServer;
    emit changed();
    return {};
}

void LiveGame::hangUp()
{
    if (m_link && !table()->isSeated() && table()->undeliveredSteps() > 0)
        tell({live::Event::Kind::Notice, Tr::tr("%n step(s) may not have reached the other players.", nullptr,
                                                toInt(table()->undeliveredSteps()))});
    m_link.reset();
    emit changed();
}

Result<void> LiveGame::openRoom(const QString& room)
{
    if (table()->hasRooms())
        TRY(live::checkRoomName(room));
    Editor& editor = *m_desk.editor;
    m_desk.document->goTo(m_desk.document->stepCount());
    editor.share();
    m_session = editor.session();
    TRY(table()->open(room));
    startLog();
    if (editor.holdsSeat())
        editor.enter(Workspace::Play);
    emit changed();
    return {};
}

void LiveGame::startLog()
{
    m_logPath = unusedLiveLog(*m_module, {});
    m_latestWrite = std::make_shared<std::atomic<int>>();
    Preferences().addRecentFile(m_logPath);
    write(m_session, m_logPath);
}

void LiveGame::write(const Session& session, const QString& path)
{
    const auto latest = path == m_logPath ? m_latestWrite : std::make_shared<std::atomic<int>>();
    m_writing.start([this, session, path, latest, number = ++*latest] {
        if (number != *latest)
            return;
        const Result<QByteArray> bytes = bytesOfWholeGame(session);
        const Result<SafeWriter::Outcome> written =
            bytes ? m_writer.write(path, *bytes, SafeWriter::IfChanged::Overwrite) : fail(bytes.error());
        if (!written)
            tell(
                {live::Event::Kind::Notice, tr("The game's log could not be written, so save it yourself. %1")
                                                .arg(written.error().message)});
    });
}

void LiveGame::followEditor()
{
    const Session& session = m_desk.editor->session();
    if (!m_link || !table()->hasGame() || m_isBeginning || !session.isShared() || session.isSameAs(m_session))
        return;
    m_session = session;
    table()->sendOwnSteps();
    write(m_session, m_logPath);
    if (!table()->isOnline())
        emit changed();
}

void LiveGame::followDocument(ChangeSet what)
{
    if (!what.testFlag(Change::Game) || !m_link || m_isBeginning)
        return;
    const Module& opened = *m_desk.document->game()->module;
    // In the lobby, opening a game is the way to bring one.
    if (table()->roomName().isEmpty() && opened.path() == m_module->path() && !opened.isStandIn()) {
        m_module = m_desk.document->game()->module;
        table()->useModule(m_module);
        return;
    }
    hangUp();
    tell({live::Event::Kind::Notice, tr("You have left the live game, since another game is open.")});
}

Result<void> LiveGame::receive(const Step& step, const QString& author)
{
    return m_desk.editor->receive(step, author);
}

void LiveGame::begin(Game game)
{
    Editor& editor = *m_desk.editor;
    const bool isInLiveLog = !m_logPath.isEmpty() && editor.session().isSameAs(m_session);
    if (!editor.undoStack().isClean() && !isInLiveLog) {
        const QString path = unusedLiveLog(*m_module, tr("-unsaved"));
        write(editor.session(), path);
        m_writing.waitForDone(); // the crash journal goes with the game
        Preferences().addRecentFile(path);
        tell({live::Event::Kind::Notice, tr("The game that was open had unsaved steps. It is kept as %1.")
                                             .arg(QDir::toNativeSeparators(path))});
    }
    const Viewpoint viewpoint = table()->hasGame() ? m_desk.document->viewpoint() : Viewpoint{m_password};
    m_isBeginning = true;
    m_opening->showReceived(std::move(game), viewpoint);
    editor.share();
    m_isBeginning = false;
    m_session = editor.session();
    startLog();
    QMetaObject::invokeMethod(this, &LiveGame::begun, Qt::QueuedConnection);
}

void LiveGame::tell(const live::Event& event)
{
    QMetaObject::invokeMethod(
        this,
        [this, event] {
            if (event.kind == live::Event::Kind::Refused && m_link
                && (!table()->isOnline() || !table()->hasRooms()))
                hangUp();
            emit told(event);
            emit changed();
        },
        Qt::QueuedConnection);
}

} // namespace hexlens
