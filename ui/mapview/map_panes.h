#pragma once

#include "core/animation/action.h"
#include "ui/mapview/map_pane.h"

#include <QSplitter>

namespace hexlens {

/// The window's looks at the game, side by side.
///
/// The `Document` has what all of them share. Each `MapPane` makes a scene of one map from that, and its
/// `MapView` paints the scene through a `Camera`. Menus and panels act on the active pane, which is the one
/// that was used last. A feature keeps its own state, and registers factories here, so that every pane gets
/// a `MapLayer` to draw it and a `MapTool` to work it.
class MapPanes : public QSplitter {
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
    MapPane* paneAt(QPoint onScreen) const;

    bool isSplit() const { return m_panes.size() > 1; }
    /// Adds a pane, with a map that no other shows if there is one.
    void split();
    void closeAllButActive();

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

signals:
    /// The document's changes, and `Change::Map` when the active pane's map is another than before.
    void changed(hexlens::ChangeSet what);
    void activeChanged();
    void toolInHandChanged();

private:
    friend class MapPane;

    struct Focus {
        MapPane* pane;
        ActionArea action;
    };

    void addPane();
    QList<MapPane*> activeFirst() const;
    const MapDefinition* spareMap() const;
    std::optional<Focus> focusOn(const StepReport& step) const;
    void catchUp(ChangeSet what);
    void announce();
    void reveal(const Place& place);

    Document* m_document;
    QList<MapPane*> m_panes;
    MapPane* m_active = nullptr;
    QList<std::function<void(MapPane&)>> m_setUps;
    std::uint8_t m_toolCount = 0;
    std::optional<ToolId> m_toolInHand;
    /// Where the step that was just turned to has its action, until the views have moved there.
    std::optional<Focus> m_focus;
};

} // namespace hexlens
