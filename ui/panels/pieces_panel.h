#pragma once

#include "ui/panels/document_panel.h"

class QComboBox;
class QLabel;
class QLineEdit;

namespace hexlens {

class MapPanes;
class RowView;

/// Every piece in view, with a search. It shares its selection with the map.
class PiecesPanel : public DocumentPanel {
    Q_OBJECT

public:
    explicit PiecesPanel(const MapPanes& panes);

    void focusSearch();

protected:
    void refresh() override;
    void clear() override;

private:
    void takeSelection(bool scrollsToIt);
    void giveSelection();
    void selectAllFound();

    const MapPanes* m_panes;
    QLineEdit* m_search;
    QComboBox* m_grouping;
    QLabel* m_note;
    RowView* m_tree;
    Job m_job;
    bool m_isSyncing = false;
    bool m_selectsWhenFound = false;
};

} // namespace hexlens
