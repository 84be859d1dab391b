#pragma once

#include "ui/document/editor.h"
#include "ui/models/row_model.h"
#include "ui/panels/document_panel.h"

namespace hexlens {

class RowView;

/// The turn, the players, the notes and the global properties.
class GamePanel : public DocumentPanel {
    Q_OBJECT

public:
    GamePanel(Document& document, Editor& editor);

protected:
    void refresh() override;
    void clear() override;

private:
    std::vector<Row> turnRows() const;
    std::vector<Row> playerRows() const;
    std::vector<Row> noteRows();
    std::vector<Row> propertyRows() const;
    std::vector<Row> diceRows() const;

    Editor* m_editor;
    RowView* m_tree;
};

} // namespace hexlens
