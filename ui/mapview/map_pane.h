#pragma once

#include "core/render/action_marks.h"
#include "core/render/figure_memo.h"
#include "ui/mapview/map_view.h"

namespace hexlens {

class MapPanes;
class MapTabs;

/// Where a pane lies.
enum class PaneRole : std::uint8_t {
    Board,  ///< in the middle of the window, with a tab for each map
    Hand,   ///< in the strip under the boards
    Window, ///< in a window of its own
    Page,   ///< among the tabs of one of the module's chart windows
};

/// One look at the game: a map with its scene and marks, its tabs, and the view that has the camera, the
/// layers and the tools.
class MapPane : public QWidget {
    Q_OBJECT

public:
    /// It shows no map until it is given one.
    MapPane(MapPanes& panes, PaneRole role);
    ~MapPane() override;

    PaneRole role() const { return m_role; }
    MapPanes& panes() const { return *m_panes; }
    Document& document() const { return *m_document; }
    MapTabs& tabs() const { return *m_tabs; }
    MapView& view() const { return *m_view; }

    /// Null if the viewer may look at no map.
    const MapDefinition* map() const { return m_map; }
    bool shows(MapIndex map) const { return m_map != nullptr && m_map->index == map; }
    void showMap(MapIndex map);
    const Scene& scene() const { return m_scene; }
    const ActionMarks& marks() const { return m_marks; }

signals:
    /// The document's changes, and `Change::Map` when this pane has turned to another map.
    void changed(hexlens::ChangeSet what);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    friend class MapPanes;

    /// Takes on a map and the document's changes, and tells nobody until `announce`.
    void catchUp(const MapDefinition* map, ChangeSet what);
    void announce();
    void rebuildMarks();

    PaneRole m_role;
    MapPanes* m_panes;
    Document* m_document;
    const MapDefinition* m_map = nullptr;
    FigureMemo m_figures;
    Scene m_scene;
    ActionMarks m_marks;
    ChangeSet m_untold;
    MapTabs* m_tabs;
    MapView* m_view;
};

} // namespace hexlens
