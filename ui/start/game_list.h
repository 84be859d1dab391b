#pragma once

#include "ui/start/known_games.h"

#include <QListWidget>

namespace hexlens {

/// The user's games, each with its board, its turn and whose move it seems to be.
class GameList : public QListWidget {
    Q_OBJECT

public:
    explicit GameList(const QList<KnownGame>& games);

signals:
    void chosen(const QString& path);
};

} // namespace hexlens
