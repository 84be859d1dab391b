#include "ui/document/module_catalog.h"

#include "core/base/workers.h"

namespace hexlens {

std::shared_ptr<const Catalog> ModuleCatalog::get()
{
    if (m_module == m_document->game()->module)
        return m_catalog;
    discardElsewhere(std::exchange(m_module, m_document->game()->module), std::exchange(m_catalog, {}));
    m_job.start(
        [module = m_module](const Progress& /*progress*/) {
            return std::make_shared<const Catalog>(Catalog::of(module));
        },
        [this](std::shared_ptr<const Catalog> catalog) {
            m_catalog = std::move(catalog);
            emit ready();
        });
    return nullptr;
}

} // namespace hexlens
