#pragma once

#include "core/queries/catalog.h"
#include "ui/document/module_catalog.h"
#include "ui/panels/document_panel.h"

class QLineEdit;

namespace hexlens {

class FigureView;
class RowView;

/// Browses all that the module holds. Palette pieces can be dragged from it onto the map.
class ModulePanel : public DocumentPanel {
    Q_OBJECT

public:
    ModulePanel(Document& document, ModuleCatalog& catalog);

signals:
    void pieceChosen(std::shared_ptr<const hexlens::Catalog> catalog, qsizetype piece);
    void setupChosen(const QString& name);
    void slotActivated(const QString& gpid);

protected:
    void refresh() override;
    void clear() override;

private:
    void activate(const CatalogEntry& entry);
    QString slotOf(const CatalogEntry* entry) const;
    void present(const CatalogEntry* entry);

    ModuleCatalog* m_source;
    QLineEdit* m_search;
    RowView* m_tree;
    FigureView* m_preview;
    RowView* m_facts;
    std::shared_ptr<const Catalog> m_catalog;
    Job m_job;
};

} // namespace hexlens
