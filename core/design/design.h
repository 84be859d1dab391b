#pragma once

#include "core/design/module_draft.h"
#include "core/design/names/name_index.h"

/// This folder edits modules. A `ModuleDraft` is a module's file with its edits, and a `Design` adds all that
/// is worked out from one. An order reads a design's elements, writes into a copy of its draft, and gives the
/// next design. `parts` has what can be set in a component or a trait, `names` how they refer to each other,
/// and `orders` the edits.
namespace hexlens {

/// What a module needs from outside its file.
struct ModuleSurroundings {
    QString boardsFolder{};
    QString extensionsFolder{};
    std::shared_ptr<const Spotter> spotter{};
};

/// A module, with where its parts lie and how they name each other. Cheap to copy.
class ModuleSurvey {
public:
    explicit ModuleSurvey(Module::Pointer module, const ModuleSurvey* earlier = nullptr);

    const Module::Pointer& module() const { return m_module; }
    const ComponentTree& tree() const { return *m_tree; }
    const NameIndex& names() const { return *m_names; }
    /// The component and the field, for people.
    QString describe(const Use& use) const;

private:
    Module::Pointer m_module;
    std::shared_ptr<const ComponentTree> m_tree;
    std::shared_ptr<const NameIndex> m_names;
};

/// One state of a module that is being edited. Its module has the extensions merged in, and can be played.
class Design : public ModuleSurvey {
public:
    Design(const ModuleDraft& draft, const ModuleSurroundings& surroundings, const Design* earlier = nullptr);

    Design with(const ModuleDraft& draft) const { return {draft, m_surroundings, this}; }
    const ModuleDraft& draft() const { return m_draft; }

    /// `None` for what an extension adds.
    ComponentId idOf(const Element& element) const { return m_ids.value(&element, ComponentId::None); }
    /// Fails for what an extension adds.
    Result<ComponentId> idToEdit(const Element& element) const;
    /// Null if it is gone.
    const Element* element(ComponentId id) const { return m_elements.value(id); }
    /// Those whose text VASSAL reads as empty.
    const QList<const Element*>& elementsWithCdata() const { return m_withCdata; }

private:
    void pair(const Component& component, const Element& element);

    ModuleDraft m_draft;
    ModuleSurroundings m_surroundings;
    QHash<const Element*, ComponentId> m_ids;
    QHash<ComponentId, const Element*> m_elements;
    QList<const Element*> m_withCdata;
};

} // namespace hexlens
