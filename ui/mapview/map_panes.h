#pragma once

#include "core/animation/action.h"
#include "core/play/edit.h"
#include "ui/mapview/map_pane.h"

#include <QSplitter>

namespace hexlens {

/// The window's looks at the game: boards side by side, the hand under them, and maps in other windows.
///
/// The `Document` has what all of them share. Each `MapPane` makes a scene of one map from that, and its
/// `MapView` paints the scene through a `Camera`. Menus and panels act on the active pane, which is the one
/// that was used last. A feature keeps its own state, and registers factories here, so that every pane gets
/// a `MapLayer` to draw it and a `MapTool` to work it.
class MapPanes : public QWidget {
    Q_OBJECT

public:
    using LayerFactory = std::function<std::unique_ptr<MapLayer>(MapPane&)>;
    using ToolFactory = std::function<std::unique_ptr<MapTool>(MapPane&)>;

    /// Starts with one pane, and never has fewer.
    explicit MapPanes(Document& document);
    ~MapPanes() override;

    Document& document() const { return *m_document; }
    const QList<MapPane*>& all() const { return m_panes; }
    MapPane& active() const { return *m_active; }
    void activate(MapPane& pane);
    /// The pane whose tabs or view lie there, or null.
    MapPane* paneAt(QPoint onScreen, const MapPane& from) const;

    /// The pane in the middle of the window that was used last.
    MapPane& board() const { return *m_board; }
    QList<MapPane*> withRole(PaneRole role) const;
    bool isSplit() const { return withRole(PaneRole::Board).size() > 1; }

    /// Without a map it takes one that no other pane shows, if there is one. A page is for the caller to
    /// place.
    MapPane& open(PaneRole role, const MapDefinition* map = nullptr);
    /// The last board stays.
    void close(MapPane& pane);
    /// Opens a pane for the map. A board that showed it turns to another.
    void moveOut(MapIndex map, PaneRole role);
    void closeOtherBoards();
    /// A pane that has the map, or else the board, which turns to it.
    MapPane& show(MapIndex map);
    /// Between the boards, and between them and the hand.
    QSplitter& row() const { return *m_row; }
    QSplitter& column() const { return *m_column; }

    /// Runs `setUp` on each pane that there is, and on each that is added later.
    void forEveryPane(const std::function<void(MapPane&)>& setUp);
    /// Layers are painted in the order in which they were added.
    void addLayer(const LayerFactory& make);
    ToolId addTool(const ToolFactory& make);
    /// The tool that the left button works in every pane, in place of selecting.
    std::optional<ToolId> toolInHand() const { return m_toolInHand; }
    void takeTool(std::optional<ToolId> tool);
    /// For a feature whose layer has something else to show.
    void repaintViews() const;
    DrawnPiles drawnPiles() const;

signals:
    /// The document's changes, and `Change::Map` when the active pane's map is another than before.
    void changed(hexlens::ChangeSet what);
    void activeChanged();
    /// A pane has been opened or closed.
    void rearranged();
    void toolInHandChanged();

private:
    friend class MapPane;

    struct Focus {
        MapPane* pane;
        ActionArea action;
    };

    void place(MapPane& pane);
    QList<MapPane*> activeFirst() const;
    const MapDefinition* spareMap() const;
    std::optional<Focus> focusOn(const StepReport& step) const;
    void catchUp(ChangeSet what);
    void announce();
    void reveal(const Place& place);

    Document* m_document;
    QList<MapPane*> m_panes;
    MapPane* m_active = nullptr;
    MapPane* m_board = nullptr;
    QSplitter* m_row;
    QSplitter* m_column;
    QList<std::function<void(MapPane&)>> m_setUps;
    std::uint8_t m_toolCount = 0;
    std::optional<ToolId> m_toolInHand;
    /// Where the step that was just turned to has its action, until the views have moved there.
    std::optional<Focus> m_focus;
};

} // namespace hexlens
