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
    PackPanel(const Desk& desk, PackStore& store);

    /// The map shows the pack only while the panel shows.
    void setInSight(bool isInSight);
    const PackMarks& marks() const { return m_marks; }

signals:
    void ruleRequested(const QString& cite);
    /// Another ground or another kind of terrain is to be painted.
    void brushChanged();

protected:
    void refresh() override;
    void clear() override;

private:
    QWidget* buildControls();
    std::unique_ptr<MapTool> makeBrush(const MapPane& pane);
    void onPackChanged();
    void showGround(const pack::Ground::Pointer& ground);
    void showRows();
    void updateMarks();
    void takeBrush(bool takes);
    void guessTerrain();
    Row doubtsRow(const pack::Ground& ground);

    MapPanes* m_panes;
    PackStore* m_store;
    PackMarks m_marks;
    ToolId m_brush{};
    bool m_isInSight = false;
    std::shared_ptr<const BoardLayout> m_layout; ///< that the marks' ground is of
    std::vector<Row> m_rows;
    std::optional<Row> m_check;
    Job m_surveying;
    Job m_checking;
    Job m_guessing;

    QLabel* m_status;
    QPushButton* m_create;
    QPushButton* m_choose;
    QCheckBox* m_showsTerrain;
    QCheckBox* m_showsReach;
    QComboBox* m_kinds;
    QPushButton* m_paint;
    QPushButton* m_undo;
    QPushButton* m_guess;
    QWidget* m_controls;
    RowView* m_list;
};

} // namespace hexlens
