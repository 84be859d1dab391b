#include "core/design/design.h"

#include "core/render/module_pictures.h"

namespace hexlens {
namespace {

Module::Pointer moduleOf(const ModuleDraft& draft, const ModuleSurroundings& surroundings)
{
    Diagnostics toldOnOpening;
    ModuleSource source = draft.source();
    addExtensions(source, draft.path(), surroundings.extensionsFolder, toldOnOpening);
    return Module::fromSource(draft.path(), std::move(source), measureImage, toldOnOpening,
                              surroundings.boardsFolder, surroundings.spotter);
}

} // namespace

ModuleSurvey::ModuleSurvey(Module::Pointer module, const ModuleSurvey* earlier)
    : m_module(std::move(module)),
      m_tree(std::make_shared<const ComponentTree>(m_module->root())),
      m_names(std::make_shared<const NameIndex>(*m_tree, earlier ? &earlier->names() : nullptr))
{
}

QString ModuleSurvey::describe(const Use& use) const
{
    const QString address = tree().addressOf(*use.element);
    return use.mention.where.isEmpty() ? address : u"%1 (%2)"_s.arg(address, use.mention.where);
}

Design::Design(const ModuleDraft& draft, const ModuleSurroundings& surroundings, const Design* earlier)
    : ModuleSurvey(moduleOf(draft, surroundings), earlier), m_draft(draft), m_surroundings(surroundings)
{
    pair(m_draft.root(), module()->root());
}

/// What extensions add comes after a component's own children.
void Design::pair(const Component& component, const Element& element)
{
    m_ids.insert(&element, component.id);
    m_elements.insert(component.id, &element);
    if (component.hasCdata())
        m_withCdata.append(&element);
    for (qsizetype i = 0; i < component.children.size(); ++i)
        pair(component.children[i], element.children[i]);
}

Result<ComponentId> Design::idToEdit(const Element& element) const
{
    if (element.addition != 0)
        return fail(Tr::tr("%1 comes from an extension, which cannot be edited here.")
                        .arg(tree().addressOf(element)));
    return idOf(element);
}

} // namespace hexlens
