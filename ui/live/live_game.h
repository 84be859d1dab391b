#pragma once

#include "core/net/link.h"
#include "core/session/safe_writer.h"
#include "ui/window/desk.h"

#include <QThreadPool>

namespace hexlens {

class OpenActions;

/// The window's seat at a live table: it joins the editor to a link, and keeps the game's log on disk.
class LiveGame : public QObject, public live::Sitter {
    Q_OBJECT

public:
    LiveGame(const Desk& desk, OpenActions& opening);
    ~LiveGame() override;
    Q_DISABLE_COPY_MOVE(LiveGame)

    /// `password` is for the games that other players send.
    Result<void> call(const live::Destination& destination, const QString& name,
                      const std::optional<PlayerId>& password);
    void hangUp();
    /// Null without a link.
    live::Table* table() const { return m_link ? &m_link->table() : nullptr; }
    live::Address address() const { return m_link ? m_link->address() : live::Address(); }
    bool isHosting() const { return m_link && m_isHosting; }
    /// Brings the open game to a new room.
    Result<void> openRoom(const QString& room);
    /// Empty before the first game.
    const QString& logPath() const { return m_logPath; }

    const Session& session() const override { return m_session; }
    Viewpoint viewpoint() const override { return m_desk.document->viewpoint(); }
    Result<void> receive(const Step& step, const QString& author) override;
    void begin(Game game) override;
    void tell(const live::Event& event) override;

signals:
    /// After the table has finished with what caused it.
    void told(const hexlens::live::Event& event);
    /// A game has come from another player, and is open.
    void begun();
    void changed();

private:
    void followEditor();
    void followDocument(ChangeSet what);
    void startLog();
    void write(const Session& session, const QString& path);

    Desk m_desk;
    OpenActions* m_opening;
    Module::Pointer m_module;
    std::optional<PlayerId> m_password;
    /// A copy, since the editor's may become another game's before the table has said goodbye.
    Session m_session;
    bool m_isBeginning = false;
    bool m_isHosting = false;
    QString m_logPath;
    SafeWriter m_writer; ///< used only by the one thread of `m_writing`
    QThreadPool m_writing;
    /// For each file, the number of the last write that was asked for. Only that one needs to happen.
    std::shared_ptr<std::atomic<int>> m_latestWrite;
    std::unique_ptr<live::Link> m_link;
};

} // namespace hexlens
