#pragma once

#include "ui/mapview/map_panes.h"

#include <QStatusBar>

class QLabel;
class QToolButton;

namespace hexlens {

/// The place under the pointer, long work with a way to cancel it, the turn, the warnings and the zoom.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(MapPanes& panes, Job& task);

    void tell(const QString& text);
    /// Off while the window shows no game.
    void setTellsOfGame(bool tells) { m_aboutGame->setVisible(tells); }
    void setWarningCount(int count);

signals:
    void warningsRequested();

private:
    static QWidget* progressOf(Job& task);
    void showPlace(const MapPane& pane, std::optional<QPoint> onMap);

    Document* m_document;
    QLabel* m_place;
    QToolButton* m_warnings;
    QWidget* m_aboutGame = new QWidget;
};

} // namespace hexlens
