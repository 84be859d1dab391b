#pragma once

#include "core/queries/catalog.h"
#include "ui/document/document.h"

namespace hexlens {

/// The open module's catalogue. It is made off the UI thread, once, when a part of the window first needs it.
class ModuleCatalog : public QObject {
    Q_OBJECT

public:
    explicit ModuleCatalog(const Document& document) : m_document(&document) {}

    /// Null until `ready`.
    std::shared_ptr<const Catalog> get();

signals:
    void ready();

private:
    const Document* m_document;
    Module::Pointer m_module;
    std::shared_ptr<const Catalog> m_catalog;
    Job m_job;
};

} // namespace hexlens
