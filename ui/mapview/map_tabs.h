#pragma once

#include "ui/document/document.h"

#include <QTabBar>

class QMenu;
class QToolButton;

namespace hexlens {

class MapPane;

/// The hands that belong to the viewer's side.
QList<const MapDefinition*> ownHands(const GameView& view);

/// A tab for each map that the pane can turn to. If they do not all fit, those that were used last stay, and
/// a list has them all.
class MapTabs : public QTabBar {
    Q_OBJECT

public:
    explicit MapTabs(MapPane& pane);

    QToolButton* listButton() const { return m_listButton; }
    /// Turns to the tab under a piece that is being dragged.
    void turnToTabAt(QPoint onScreen);
    void turnBy(int tabs);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void onChanged(ChangeSet what);
    QList<const MapDefinition*> offeredMaps() const;
    void hideWhatDoesNotFit();
    void fillList(QMenu* menu);
    void addPlacesFor(MapIndex map, QMenu* menu);

    MapPane* m_pane;
    QToolButton* m_listButton;
    QList<const MapDefinition*> m_maps;
    QList<int> m_byUse; ///< the tabs, the one used last first
};

} // namespace hexlens
