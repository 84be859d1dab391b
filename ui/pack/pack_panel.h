#pragma once

#include "ui/pack/pack_rows.h"
#include "ui/pack/terrain_brush.h"
#include "ui/panels/document_panel.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;

namespace hexlens {

class RowView;

/// Shows what a game pack says, on the map and in a list, so that a person can audit and mend it.
class PackPanel : public DocumentPanel {
    Q_OBJECT

public:
    PackPanel(const Workspace& workspace, PackStore& store);

    /// The map shows the pack only while the panel shows.
    void setInSight(bool isInSight);
    const PackLayer& layer() const { return m_layer; }

signals:
    void ruleRequested(const QString& cite);

protected:
    void refresh() override;
    void clear() override;

private:
    QWidget* buildControls();
    void onPackChanged();
    void showGround(const pack::Ground::Pointer& ground);
    void showRows();
    void updateLayer();
    void takeBrush(bool takes);

    MapView* m_view;
    PackStore* m_store;
    PackLayer m_layer;
    TerrainBrush m_brush;
    bool m_isInSight = false;
    std::shared_ptr<const BoardLayout> m_layout; ///< that the layer's ground is of
    std::vector<Row> m_rows;
    std::optional<Row> m_check;
    Job m_surveying;
    Job m_checking;

    QLabel* m_status;
    QPushButton* m_create;
    QPushButton* m_choose;
    QCheckBox* m_showsTerrain;
    QCheckBox* m_showsReach;
    QComboBox* m_kinds;
    QPushButton* m_paint;
    QPushButton* m_undo;
    QWidget* m_controls;
    RowView* m_list;
};

} // namespace hexlens
