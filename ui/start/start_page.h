#pragma once

#include <QScrollArea>

namespace hexlens {

/// What the window shows until a game is open: the user's games, the ways to open one, and the sample.
class StartPage : public QScrollArea {
    Q_OBJECT

public:
    /// Each action becomes a large button.
    StartPage(const QList<QAction*>& opening, const QList<QAction*>& sampleJobs);

signals:
    void fileChosen(const QString& path);
};

} // namespace hexlens
