// The fields of OTLP's trace export that are read. A protobuf reader skips the rest.
import { createRequire } from 'node:module';
import type { Root } from 'protobufjs';
import { getErrorMessage, InputError } from '../../../common/errors.js';

const SCHEMA = `syntax = "proto3";
  message Request { repeated ResourceSpans resource_spans = 1; }
  message Resource { repeated KeyValue attributes = 1; }
  message ResourceSpans { Resource resource = 1; repeated ScopeSpans scope_spans = 2; }
  message ScopeSpans { repeated Span spans = 2; }
  message Span {
    bytes trace_id = 1; bytes span_id = 2; string name = 5;
    fixed64 start_time_unix_nano = 7; fixed64 end_time_unix_nano = 8;
    repeated KeyValue attributes = 9; repeated Event events = 11; Status status = 15;
  }
  message Event { fixed64 time_unix_nano = 1; string name = 2; repeated KeyValue attributes = 3; }
  message Status { int32 code = 3; }
  message KeyValue { string key = 1; AnyValue value = 2; }
  message AnyValue {
    oneof value {
      string string_value = 1; bool bool_value = 2; int64 int_value = 3; double double_value = 4;
      ArrayValue array_value = 5; KeyValueList kvlist_value = 6; bytes bytes_value = 7;
    }
  }
  message ArrayValue { repeated AnyValue values = 1; }
  message KeyValueList { repeated KeyValue values = 1; }
  message Response { PartialSuccess partial_success = 1; }
  message PartialSuccess { int64 rejected_spans = 1; string error_message = 2; }`;

interface Request {
  resourceSpans: { scopeSpans: { spans: { traceId?: string; spanId?: string }[] }[] }[];
}

let root: Root | undefined;

/** Loaded on first use, which keeps it out of the server's start. */
function lookUpMessageType(name: string) {
  root ??= (createRequire(import.meta.url)('protobufjs') as typeof import('protobufjs')).parse(SCHEMA).root;
  return root.lookupType(name);
}

/** Gives the request in OTLP's JSON encoding. */
export function decodeRequest(bytes: Uint8Array): Request {
  const type = lookUpMessageType('Request');
  let request: Request;
  try {
    request = type.toObject(type.decode(bytes), { longs: String, bytes: String, arrays: true }) as Request;
  } catch (cause) {
    throw new InputError(`The body is not an OTLP export in protobuf: ${getErrorMessage(cause)}`, {
      field: 'body',
    });
  }
  const toHex = (id = '') => Buffer.from(id, 'base64').toString('hex');
  for (const span of request.resourceSpans.flatMap(({ scopeSpans }) =>
    scopeSpans.flatMap(({ spans }) => spans),
  )) {
    Object.assign(span, { traceId: toHex(span.traceId), spanId: toHex(span.spanId) });
  }
  return request;
}

export function encodeResponse(response: object): Buffer {
  return Buffer.from(lookUpMessageType('Response').encode(response).finish());
}
