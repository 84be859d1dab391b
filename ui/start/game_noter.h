#pragma once

#include "ui/start/known_games.h"
#include "ui/window/desk.h"

namespace hexlens {

/// Notes down the open game for the start page.
class GameNoter : public QObject {
    Q_OBJECT

public:
    explicit GameNoter(const Desk& desk);

    void noteOpened(const OpenRequest& request);
    void noteWritten(const QString& path, bool isTurn);

private:
    KnownGame describe(const QString& path, const QString& lastFile) const;
    void noteLastPlayer();
    void drawThumbnail();

    Desk m_desk;
    std::optional<KnownGame> m_game;
    bool m_lacksLastPlayer = false;
    bool m_lacksThumbnail = false;
    Job m_drawing;
};

} // namespace hexlens
