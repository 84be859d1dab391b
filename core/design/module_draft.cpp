#include "core/design/module_draft.h"

#include "core/archive/files.h"
#include "core/codec/vassal_file.h"

namespace hexlens {
namespace {

constexpr auto metadataEntry = "moduledata"_L1;

void forgetIds(Component& component)
{
    component.id = ComponentId::None;
    std::ranges::for_each(component.children, forgetIds);
}

bool meansTheSame(const Component& one, const Component& other)
{
    return one.own.className == other.own.className && one.own.attributes == other.own.attributes
           && one.own.text == other.own.text
           && (one.children.isSharedWith(other.children)
               || std::ranges::equal(one.children, other.children, meansTheSame));
}

} // namespace

struct ModuleDraft::Opened {
    VassalFile file;
    QByteArray xml;
};

Result<ModuleDraft> ModuleDraft::open(const QString& path)
{
    TRY(VassalFile::open(path));
    const Result<QByteArray> bytes = readWholeFile(path);
    TRY(bytes);
    return fromBytes(*bytes, path);
}

Result<ModuleDraft> ModuleDraft::fromBytes(const QByteArray& bytes, const QString& name)
{
    const Result<VassalFile> file = VassalFile::fromBytes(bytes, name);
    TRY(file);
    if (file->kind != VassalFile::Kind::Module)
        return fail(Tr::tr("%1 is a game, an extension or a board. Only a module can be edited.").arg(name));
    const Result<QByteArray> xml = file->archive->read(file->buildFileEntry(), Archive::Checksum::Ignored);
    TRY(xml);
    Result<BuildFile> build = BuildFile::parse(*xml);
    if (!build)
        return fail(build.error().in(file->buildFileEntry()).in(name));
    ModuleDraft draft;
    draft.m_opened = std::make_shared<const Opened>(Opened{*file, *xml});
    draft.m_build = std::move(*build);
    draft.enrol(draft.m_build.root, ComponentId::None);
    return draft;
}

const QString& ModuleDraft::path() const
{
    return m_opened->file.path;
}

const QByteArray& ModuleDraft::openedBytes() const
{
    return m_opened->file.content;
}

/// Saves and VASSAL's list of modules go by the metadata, so it follows the root's attributes.
QMap<QString, EntryChange> ModuleDraft::changesWithMetadata() const
{
    QMap<QString, EntryChange> changes = m_changes;
    const Element& old = root().spelling->meaning;
    for (const auto& [attribute, tag] : {std::pair("name", "name"),
                                         {"version", "version"},
                                         {"description", "description"},
                                         {"ModuleOther1", "extra1"},
                                         {"ModuleOther2", "extra2"}}) {
        if (old.value(attribute) == root().own.value(attribute))
            continue;
        Result<BuildFile> data = BuildFile::parse(
            changes.value(metadataEntry).content.value_or(readStored(metadataEntry).value_or(QByteArray())));
        if (!data)
            break;
        QList<Component>& facts = data->root.children;
        const auto found = std::ranges::find_if(facts, [wanted = tag](const Component& fact) {
            return fact.own.is(wanted) && !fact.own.has("lang");
        });
        (found == facts.end() ? facts.emplaceBack(Component{{QString::fromLatin1(tag)}}) : *found).own.text =
            root().own.value(attribute);
        changes.insert(metadataEntry, {data->toBytes()});
    }
    return changes;
}

Result<QByteArray> ModuleDraft::toBytes() const
{
    QMap<QString, EntryChange> changes = changesWithMetadata();
    if (const QByteArray xml = m_build.toBytes(); xml != m_opened->xml)
        changes.insert(m_opened->file.buildFileEntry(), {xml});
    Result<QByteArray> bytes = withEntriesChanged(openedBytes(), changes);
    if (!bytes)
        return fail(bytes.error().in(path()));
    return bytes;
}

ModuleSource ModuleDraft::source() const
{
    ModuleSource source{root().toElement()};
    source.assets.add(m_opened->file.archive);
    const QMap<QString, EntryChange> changes = changesWithMetadata();
    for (const auto& [entry, change] : changes.asKeyValueRange())
        source.assets.change(entry, change.content);
    return source;
}

bool ModuleDraft::holdsTheSameAs(const ModuleDraft& other) const
{
    return m_opened == other.m_opened && hasSameFiles(other) && meansTheSame(root(), other.root());
}

const Component& ModuleDraft::at(ComponentId id) const
{
    return id == root().id ? root()
                           : *std::ranges::find(at(m_parents.value(id)).children, id, &Component::id);
}

Component& ModuleDraft::edit(ComponentId id)
{
    return id == root().id ? m_build.root
                           : *std::ranges::find(edit(m_parents.value(id)).children, id, &Component::id);
}

void ModuleDraft::enrol(Component& component, ComponentId parent)
{
    if (component.id == ComponentId::None)
        component.id = static_cast<ComponentId>(++m_lastId);
    m_parents.insert(component.id, parent);
    for (Component& child : component.children)
        enrol(child, component.id);
}

ComponentId ModuleDraft::insert(ComponentId parent, Component component, std::optional<qsizetype> index)
{
    enrol(component, parent);
    QList<Component>& siblings = edit(parent).children;
    return siblings.insert(std::min(index.value_or(siblings.size()), siblings.size()), std::move(component))
        ->id;
}

Component ModuleDraft::take(ComponentId id)
{
    QList<Component>& siblings = edit(m_parents.value(id)).children;
    return siblings.takeAt(std::ranges::find(siblings, id, &Component::id) - siblings.begin());
}

Component ModuleDraft::copyOf(ComponentId id) const
{
    Component copy = at(id);
    forgetIds(copy);
    return copy;
}

QStringList ModuleDraft::files() const
{
    QStringList entries = m_opened->file.archive->names() + m_changes.keys();
    entries.removeIf([this, build = m_opened->file.buildFileEntry()](const QString& entry) {
        return entry == build || entry == metadataEntry || !hasFile(entry);
    });
    entries.removeDuplicates();
    return entries;
}

bool ModuleDraft::hasFile(const QString& entry) const
{
    return m_changes.contains(entry) ? m_changes.value(entry).content.has_value()
                                     : m_opened->file.archive->contains(entry);
}

Result<QByteArray> ModuleDraft::read(const QString& entry) const
{
    if (const std::optional<QByteArray> content = m_changes.value(entry).content)
        return *content;
    return hasFile(entry) ? readStored(entry) : fail(Tr::tr("The module has no file \"%1\".").arg(entry));
}

Result<QByteArray> ModuleDraft::readStored(const QString& entry) const
{
    return m_opened->file.archive->read(entry, Archive::Checksum::Ignored);
}

void ModuleDraft::write(const QString& entry, const QByteArray& content)
{
    if (m_opened->file.archive->contains(entry) && readStored(entry) == content)
        m_changes.remove(entry);
    else
        m_changes.insert(entry, {content});
}

Result<void> ModuleDraft::renameFile(const QString& entry, const QString& newEntry)
{
    const Result<QByteArray> content = read(entry);
    TRY(content);
    const QString storedAs = m_changes.contains(entry) ? m_changes.value(entry).storedAs : entry;
    removeFile(entry);
    write(newEntry, *content);
    if (m_changes.contains(newEntry))
        m_changes[newEntry].storedAs = storedAs;
    return {};
}

void ModuleDraft::removeFile(const QString& entry)
{
    if (m_opened->file.archive->contains(entry))
        m_changes.insert(entry, {});
    else
        m_changes.remove(entry);
}

} // namespace hexlens
