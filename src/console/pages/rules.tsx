import { Link } from 'react-router';
import { useApi } from '../api/hooks';
import { TextFilter, useTextFilter } from '../ui/filters';
import { buildListPath, containsText, formatCount } from '../ui/format';
import { Card, Page } from '../ui/layout';
import { QueryResult } from '../ui/states';
import { Table } from '../ui/table';
import { Reason } from '../ui/text';

export function RulesPage() {
  const search = useTextFilter('search');
  const query = useApi('GET /v1/rules', {}, { staleTime: 'static' });
  const rules = query.data?.data.filter(({ id, description }) =>
    containsText(`${id} ${description}`, search),
  );
  const description = (
    <>
      The rules that apply without a policy. A policy refers to them by id, in <code>waives</code> and{' '}
      <code>overrides</code>.
    </>
  );
  return (
    <Page title="Built-in rules" description={description}>
      <Card
        title={rules ? formatCount(rules.length, 'rule') : 'Rules'}
        actions={<TextFilter name="search" label="Search the rules" />}
      >
        <QueryResult query={query}>
          {() => (
            <Table
              items={rules ?? []}
              columns={{
                Id: ({ id }) => <code className="nowrap">{id}</code>,
                Description: (rule) => <Reason text={rule.description} />,
                Actions: ({ id }) => (
                  <div className="row">
                    <Link to={buildListPath('runs', { rule: id })}>Runs</Link>
                    <Link to={buildListPath('noise', { rule: id })}>Noise</Link>
                  </div>
                ),
              }}
            />
          )}
        </QueryResult>
      </Card>
    </Page>
  );
}
