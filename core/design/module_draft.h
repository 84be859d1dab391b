#pragma once

#include "core/archive/zip_rewriter.h"
#include "core/design/build_file.h"
#include "core/module/extensions.h"

#include <QHash>

namespace hexlens {

/// A module's file with the edits made so far. Copies are cheap, so undo keeps one for each step.
class ModuleDraft {
public:
    static Result<ModuleDraft> open(const QString& path);
    /// `name` stands for its path.
    static Result<ModuleDraft> fromBytes(const QByteArray& bytes, const QString& name);

    const QString& path() const;
    const QByteArray& openedBytes() const;
    /// With no edit, the very bytes that were opened.
    Result<QByteArray> toBytes() const;
    /// Without any extension.
    ModuleSource source() const;
    /// Whether both would be written with the same content.
    bool holdsTheSameAs(const ModuleDraft& other) const;

    const Component& root() const { return m_build.root; }
    const Component& at(ComponentId id) const;
    /// Children come and go only through `insert` and `take`.
    Component& edit(ComponentId id);
    /// Before the child at `index`, or last. It and those inside it get ids, unless they have them.
    ComponentId insert(ComponentId parent, Component component, std::optional<qsizetype> index = {});
    Component take(ComponentId id);
    /// With no ids, ready to be inserted.
    Component copyOf(ComponentId id) const;

    /// All but the build file and the metadata.
    QStringList files() const;
    bool hasFile(const QString& entry) const;
    Result<QByteArray> read(const QString& entry) const;
    /// What the entry held when the module was opened.
    Result<QByteArray> readStored(const QString& entry) const;
    void write(const QString& entry, const QByteArray& content);
    Result<void> renameFile(const QString& entry, const QString& newEntry);
    void removeFile(const QString& entry);
    bool hasSameFiles(const ModuleDraft& other) const { return m_changes == other.m_changes; }

private:
    struct Opened;

    void enrol(Component& component, ComponentId parent);
    QMap<QString, EntryChange> changesWithMetadata() const;

    std::shared_ptr<const Opened> m_opened;
    BuildFile m_build;
    QHash<ComponentId, ComponentId> m_parents;
    quint32 m_lastId = 0;
    QMap<QString, EntryChange> m_changes;
};

} // namespace hexlens
