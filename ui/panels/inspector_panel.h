#pragma once

#include "core/play/hand/editable_fields.h"
#include "core/queries/catalog.h"
#include "ui/document/editor.h"
#include "ui/panels/document_panel.h"

class QCheckBox;
class QComboBox;
class QLabel;

namespace hexlens {

class FigureView;
class RowView;

/// The selected piece, trait by trait and property by property. What is shown as a link can be edited.
class InspectorPanel : public DocumentPanel {
    Q_OBJECT

public:
    InspectorPanel(Document& document, Editor& editor);

    /// Shows one of the module's pieces, until the selection changes.
    void showCatalogPiece(std::shared_ptr<const Catalog> catalog, qsizetype piece);

protected:
    void refresh() override;
    void clear() override;

private:
    void showSelection();
    void present(const std::shared_ptr<const GameView>& view, const Entity& entity);
    QList<PieceId> editedPieces() const;
    void setField(const EditableField& field, const QString& value);

    Editor* m_editor;
    QWidget* m_heading;
    FigureView* m_picture;
    QLabel* m_name;
    QLabel* m_place;
    QComboBox* m_chooser;
    QCheckBox* m_editsAll;
    RowView* m_traits;
    RowView* m_properties;
    QCheckBox* m_showsRawText;
    QCheckBox* m_keepsOrder;
    PieceId m_shown;
    std::shared_ptr<const Catalog> m_catalog;
    qsizetype m_catalogPiece = 0;
};

} // namespace hexlens
