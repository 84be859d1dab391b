#pragma once

#include <QScrollArea>

class QListWidget;

namespace hexlens {

/// What the window shows until a game is open.
class StartPage : public QScrollArea {
    Q_OBJECT

public:
    /// Each action becomes a large button.
    explicit StartPage(const QList<QAction*>& actions, QWidget* parent = nullptr);

signals:
    void fileChosen(const QString& path);

private:
    QListWidget* recentFiles();
};

} // namespace hexlens
